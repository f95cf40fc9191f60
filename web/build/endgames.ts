// Compiles the endgame drills' lessons. docs/drill-authoring.md describes their files.
//
//   virtual:drills                   a function that imports the lessons of a language and a variant
//   virtual:drills/LANGUAGE-VARIANT  those lessons, which become one file of the site
import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import * as v from "valibot";
import type { Plugin } from "vite";
import { type Variant, VARIANTS } from "../src/generated/variants.ts";
import type { Example, Lesson } from "../src/model/content/endgames.ts";
import type { Block, Illustration } from "../src/model/content/guide.ts";
import { chapterNames, readChapters } from "./chapters.ts";
import { Moves } from "./diagram.ts";
import { wordsFor } from "./lessons.ts";
import { ENGLISH, readLanguages } from "./locales.ts";
import { type Transposition, transposition } from "./transpose.ts";

const FOLDER = "content/endgames";
const FIGURE = /^::: figure (\S+)\r?\n[\s\S]*?^:::$/gm;
const MODULE = "virtual:drills";

const Name = v.picklist(VARIANTS);
const ByPly = v.optional(v.record(v.string(), Moves), {});

/** The schema drops the fields that only the tests read. */
const WrittenExample = v.object({
  drill: v.string(),
  variants: v.tupleWithRest([Name], Name),
  notation: v.optional(Name),
  side: v.optional(v.picklist(["attack", "defend"]), "attack"),
  fen: v.string(),
  moves: Moves,
  marks: ByPly,
  wrong: ByPly,
});

type WrittenExample = v.InferOutput<typeof WrittenExample>;

/** By ID, in the order of the drills. */
export function readExamples(): Record<string, WrittenExample> {
  const source = readFileSync(`${FOLDER}/examples.toml`, "utf8");
  return v.parse(v.record(v.string(), WrittenExample), parse(source));
}

function transposed({ side, fen, moves, marks, wrong }: Example, to: Transposition): Example {
  const byPly = (lists: Record<string, string[]>): Record<string, string[]> =>
    Object.fromEntries(Object.entries(lists).map(([ply, list]) => [ply, list.map(to.moves)]));
  return {
    side,
    fen: to.fen(fen),
    moves: moves.map(to.moves),
    marks: byPly(marks),
    wrong: byPly(wrong),
  };
}

function fileWithFigure(id: string): string {
  const name = chapterNames(`${FOLDER}/${ENGLISH}`).find((name) => {
    const figures = readFileSync(`${FOLDER}/${ENGLISH}/${name}`, "utf8").matchAll(FIGURE);
    return [...figures].some(([, other]) => other === id);
  });
  if (!name) throw new Error(`no lesson in ${FOLDER} has the figure ${id}`);
  return name;
}

function illustration(blocks: Block[], id: string): Illustration | undefined {
  const all = blocks.flatMap((block) => ("items" in block ? block.items : []));
  return all.find((item) => item.id === id);
}

function readLesson(
  id: string,
  written: WrittenExample,
  language: string,
  variant: Variant,
): Lesson {
  const to = transposition(written.notation ?? written.variants[0], variant);
  const rewrite = (markdown: string): string => {
    // The other figures may be for another board.
    const own = markdown.replaceAll(FIGURE, (figure, other) => (other === id ? figure : ""));
    return to.text(wordsFor(own, variant));
  };
  const blocks = readChapters(FOLDER, language, fileWithFigure(id), rewrite).flat();
  const [title, summary, ...paragraphs] = blocks.flatMap((it) => ("html" in it ? it.html : []));
  const [figure, attack, defend] = [id, "attack", "defend"].map((it) => illustration(blocks, it));
  if (!title || !summary || !figure || !attack || !defend) {
    throw new Error(`the lesson for ${id} is incomplete`);
  }
  const tips = { attack: attack.caption, defend: defend.caption };
  const example = transposed(written, to);
  return { variant, drill: written.drill, title, summary, paragraphs, tips, example, figure };
}

function moduleSource(wanted: string): string {
  const files = readLanguages().flatMap((language) =>
    VARIANTS.map((variant) => ({ file: `${language}-${variant}`, language, variant })),
  );
  const found = files.find(({ file }) => `${MODULE}/${file}` === wanted);
  if (!found) {
    const loaders = files.map(({ file }) => `"${file}": () => import("${MODULE}/${file}")`);
    return `export default (language, variant) => ({ ${loaders.join(", ")} })[language + "-" + variant]();`;
  }
  const lessons = Object.entries(readExamples())
    .filter(([, { variants }]) => variants.includes(found.variant))
    .map(([id, example]) => readLesson(id, example, found.language, found.variant));
  return `export default ${JSON.stringify(lessons)};`;
}

export function endgames(): Plugin {
  return {
    name: "endgames",
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : null),
    load: (id) => (id.startsWith(`\0${MODULE}`) ? moduleSource(id.slice(1)) : null),
  };
}
