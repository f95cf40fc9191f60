// Compiles the strategy course. docs/lesson-authoring.md describes its files.
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";
import * as v from "valibot";
import { type Variant, VARIANTS } from "../src/generated/variants.ts";
import type { Block } from "../src/model/content/guide.ts";
import type { LessonIndex, LessonStep, StrategyLesson } from "../src/model/content/lessons.ts";
import { readChapters } from "./chapters.ts";
import { DiagramFields } from "./diagram.ts";
import { type Transposition, transposition } from "./transpose.ts";

const FOLDER = "content/lessons";
/** Words that differ by variant, as in `{{forty|pool czech: thirty}}`. */
const CHOICE = /\{\{(.*?)\}\}(?!\})/g;

const Name = v.picklist(VARIANTS);
const Variants = v.tupleWithRest([Name], Name);
const Instead = v.optional(v.array(v.looseObject({ variants: Variants })), []);
const WrittenDiagram = v.looseObject({ variants: v.optional(Variants), instead: Instead });
const WrittenLessons = v.record(
  v.string(),
  v.looseObject({
    variants: Variants,
    instead: Instead,
    diagrams: v.record(v.string(), WrittenDiagram),
  }),
);

const LessonFields = v.strictObject({
  topics: v.array(v.string()),
  before: v.optional(v.string()),
  drill: v.optional(v.string()),
  play: v.optional(v.string()),
  diagrams: v.record(v.string(), v.omit(DiagramFields, ["variant", "refused"])),
});

/** A lesson of one variant, still in the notation of `writtenFor`. */
interface Outline extends v.InferOutput<typeof LessonFields> {
  id: string;
  family: string;
  writtenFor: Variant;
  /** The ids of the diagrams that only other variants show. */
  omitted: string[];
}

/** The fields with what `variant` has `instead`, unless they are only for other variants. */
function fieldsIn(
  { variants, instead = [], ...fields }: v.InferInput<typeof WrittenDiagram>,
  variant: Variant,
): object | undefined {
  if (variants && !variants.includes(variant)) return undefined;
  return instead.reduce((own, other) => ({ ...own, ...fieldsIn(other, variant) }), fields);
}

function readOutlines(family: string, variant: Variant): Outline[] {
  const path = `${FOLDER}/${family}/lessons.toml`;
  const read = <Schema extends v.GenericSchema>(
    schema: Schema,
    input: unknown,
  ): v.InferOutput<Schema> => {
    const result = v.safeParse(schema, input);
    if (!result.success) throw new Error(`${path}: ${v.summarize(result.issues)}`);
    return result.output;
  };
  const lessons = read(WrittenLessons, parse(readFileSync(path, "utf8")));
  return Object.entries(lessons).flatMap(([id, lesson]) => {
    const fields = fieldsIn(lesson, variant);
    if (!fields) return [];
    const all = Object.entries(lesson.diagrams).map(
      ([name, diagram]) => [name, fieldsIn(diagram, variant)] as const,
    );
    const diagrams = Object.fromEntries(all.filter(([, diagram]) => diagram));
    const omitted = all.flatMap(([name, diagram]) => (diagram ? [] : name));
    const [writtenFor] = lesson.variants;
    return { ...read(LessonFields, { ...fields, diagrams }), id, family, writtenFor, omitted };
  });
}

/** In teaching order: family after family, except where a lesson goes `before` an earlier one. */
function readCourse(variant: Variant): Outline[] {
  const folders = readdirSync(FOLDER, { withFileTypes: true }).filter((it) => it.isDirectory());
  const families = folders.map(({ name }) => name).toSorted();
  const course: Outline[] = [];
  for (const outline of families.flatMap((family) => readOutlines(family, variant))) {
    const place = course.findIndex(({ id }) => id === outline.before);
    course.splice(place < 0 ? course.length : place, 0, outline);
  }
  return course;
}

/** The text with each choice of words made for `variant`. */
export function wordsFor(markdown: string, variant: Variant): string {
  return markdown.replaceAll(CHOICE, (_, choice: string) => {
    const [usual = "", ...others] = choice.split("|");
    const options = others.map((option) => {
      const [, names = "", words = ""] = /^([a-z ]+): ?(.*)$/.exec(option) ?? [];
      return { variants: v.parse(Variants, names.split(" ")), words };
    });
    return options.find(({ variants }) => variants.includes(variant))?.words ?? usual;
  });
}

function transposed(diagram: LessonStep["diagram"], to: Transposition): LessonStep["diagram"] {
  return {
    ...diagram,
    fen: diagram.fen && to.fen(diagram.fen),
    after: diagram.after.map(to.moves),
    lines: diagram.lines.map((line) => ({ ...line, moves: line.moves.map(to.moves) })),
    marks: diagram.marks.map(to.square),
  };
}

function compileLesson(outline: Outline, blocks: Block[], to: Transposition): StrategyLesson {
  const { id, topics, drill, play, diagrams, omitted } = outline;
  const [title, summary, closing, ...extra] = blocks.flatMap((it) => ("html" in it ? it.html : []));
  if (!title || !summary || !closing || extra.length > 0) {
    throw new Error(`the lesson ${id} needs a title, a summary and one closing paragraph`);
  }
  const steps = blocks.flatMap((block): LessonStep[] => {
    const { kind } = block;
    if (!("items" in block) || (kind !== "figure" && kind !== "task")) return [];
    return block.items.flatMap((item) => {
      const diagram = diagrams[item.id];
      if (omitted.includes(item.id)) return [];
      if (!diagram) throw new Error(`the lesson ${id} has no diagram ${item.id}`);
      return { kind, ...item, diagram: transposed(diagram, to) };
    });
  });
  const [shown, listed] = [steps.map((step) => step.id).join(), Object.keys(diagrams).join()];
  if (shown !== listed) throw new Error(`the lesson ${id} shows ${shown}, not ${listed}`);
  return { id, topics, drill, play, title, summary, steps, closing };
}

export function readLessonIndex(): LessonIndex {
  const entries: string[] = [];
  const placeOf = ({ id, topics }: Outline): number => {
    const entry = JSON.stringify({ id, topics });
    return entries.includes(entry) ? entries.indexOf(entry) : entries.push(entry) - 1;
  };
  const courses = VARIANTS.map((variant) => [variant, readCourse(variant).map(placeOf)]);
  return {
    entries: entries.map((entry) => JSON.parse(entry) as LessonIndex["entries"][number]),
    courses: Object.fromEntries(courses) as LessonIndex["courses"],
  };
}

export function readLessons(language: string, variant: Variant): StrategyLesson[] {
  return readCourse(variant).map((outline) => {
    const to = transposition(outline.writtenFor, variant);
    const rewrite = (markdown: string): string => to.text(wordsFor(markdown, variant));
    const chapters = readChapters(
      `${FOLDER}/${outline.family}`,
      language,
      `${outline.id}.md`,
      rewrite,
    );
    return compileLesson(outline, chapters.flat(), to);
  });
}
