// Combines each drill's translated text with its example game.
import loadChapters from "virtual:lessons";
import examples from "../../../content/endgames/examples.toml";
import type { Block, Illustration } from "../../model/content/guide";
import type { Language } from "../../base/i18n";
import type { Variant } from "../../model/rules";
import type { DrillSide } from "../../model/content/endgames";
import type { Example } from "../../model/content/endgames";

/** A drill of one variant, as the page knows it. Its texts are HTML. */
export interface Lesson {
  variant: Variant;
  drill: string;
  title: string;
  /** One line, for the list. */
  summary: string;
  paragraphs: string[];
  /** The method in a sentence or two, which the practice repeats. */
  tips: Record<DrillSide, string>;
  example: Example;
  /** The example's caption and notes. The notes are keyed by ply. */
  figure: Illustration;
}

/** Every variant's lessons, in the order of the examples. */
export async function loadLessons(language: Language): Promise<Lesson[]> {
  const files = (await loadChapters(language)).default;
  return Object.entries(examples).flatMap(([id, example]) => {
    const blocks = files.find((file) => illustration(file, id)) ?? [];
    const [title, summary, ...paragraphs] = blocks.flatMap((block) =>
      "html" in block ? block.html : [],
    );
    const [figure, attack, defend] = [id, "attack", "defend"].map((name) =>
      illustration(blocks, name),
    );
    if (!title || !summary || !figure || !attack || !defend) {
      throw new Error(`the lesson for ${id} is incomplete`);
    }
    const tips = { attack: attack.caption, defend: defend.caption };
    const lesson = { drill: example.drill, title, summary, paragraphs, tips, example, figure };
    return example.variants.map((variant) => ({ variant, ...lesson }));
  });
}

/** The latest note at or before `ply`, with the marked squares that it may refer to. */
export function annotationAt(
  { figure, example }: Lesson,
  ply: number,
): { note: string; marks: string[] } {
  const noted =
    Object.keys(figure.notes)
      .map(Number)
      .findLast((at) => at <= ply) ?? 0;
  return { note: figure.notes[noted] ?? "", marks: example.marks[noted] ?? [] };
}

function illustration(blocks: Block[], id: string): Illustration | undefined {
  const all = blocks.flatMap((block) => ("items" in block ? block.items : []));
  return all.find((item) => item.id === id);
}
