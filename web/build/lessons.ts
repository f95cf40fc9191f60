// Compiles the strategy course. docs/lesson-authoring.md describes its files.
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";
import * as v from "valibot";
import { VARIANTS } from "../src/generated/variants.ts";
import type { Block } from "../src/model/content/guide.ts";
import type { LessonEntry, LessonStep, StrategyLesson } from "../src/model/content/lessons.ts";
import { chapterNames, readChapters } from "./chapters.ts";
import { DiagramFields } from "./diagram.ts";
import { ENGLISH } from "./locales.ts";

const FOLDER = "content/lessons";

const Lessons = v.record(
  v.string(),
  v.strictObject({
    variants: v.array(v.picklist(VARIANTS)),
    topics: v.array(v.string()),
    drill: v.optional(v.string()),
    play: v.optional(v.string()),
    diagrams: v.record(v.string(), v.omit(DiagramFields, ["variant"])),
  }),
);

type Outline = v.InferOutput<typeof Lessons>[string] & { id: string };

function families(): string[] {
  const entries = readdirSync(FOLDER, { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? entry.name : [])).toSorted();
}

function readOutlines(family: string): Outline[] {
  const path = `${FOLDER}/${family}/lessons.toml`;
  const result = v.safeParse(Lessons, parse(readFileSync(path, "utf8")));
  if (!result.success) throw new Error(`${path}: ${v.summarize(result.issues)}`);
  return Object.entries(result.output).map(([id, outline]) => ({ id, ...outline }));
}

function compileLesson({ diagrams, ...outline }: Outline, blocks: Block[]): StrategyLesson {
  const [title, summary, closing, ...extra] = blocks.flatMap((it) => ("html" in it ? it.html : []));
  if (!title || !summary || !closing || extra.length > 0) {
    throw new Error(`the lesson ${outline.id} needs a title, a summary and one closing paragraph`);
  }
  const steps = blocks.flatMap((block): LessonStep[] => {
    const { kind } = block;
    if (!("items" in block) || (kind !== "figure" && kind !== "task")) return [];
    return block.items.map((item) => {
      const diagram = diagrams[item.id];
      if (!diagram) throw new Error(`the lesson ${outline.id} has no diagram ${item.id}`);
      return { kind, ...item, diagram };
    });
  });
  const [shown, listed] = [steps.map(({ id }) => id).join(), Object.keys(diagrams).join()];
  if (shown !== listed) throw new Error(`the lesson ${outline.id} shows ${shown}, not ${listed}`);
  return { ...outline, title, summary, steps, closing };
}

export function readLessonIndex(): LessonEntry[] {
  return families()
    .flatMap(readOutlines)
    .map(({ id, variants, topics }) => ({ id, variants, topics }));
}

export function readLessons(language: string): StrategyLesson[] {
  return families().flatMap((family) => {
    const folder = `${FOLDER}/${family}`;
    const [names, chapters] = [
      chapterNames(`${folder}/${ENGLISH}`),
      readChapters(folder, language),
    ];
    return readOutlines(family).map((outline) => {
      const blocks = chapters[names.indexOf(`${outline.id}.md`)];
      if (!blocks) throw new Error(`${folder}/${ENGLISH}/${outline.id}.md is missing`);
      return compileLesson(outline, blocks);
    });
  });
}
