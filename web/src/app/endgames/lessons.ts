// Each drill's translated text and its example game.
import load from "virtual:drills";
import type { Language } from "../../base/i18n";
import type { Lesson } from "../../model/content/endgames";
import type { Variant } from "../../model/rules";

export type { Lesson };

/** One variant's lessons, easiest first. */
export interface Course {
  variant: Variant;
  lessons: Lesson[];
}

export async function loadCourse(language: Language, variant: Variant): Promise<Course> {
  return { variant, lessons: (await load(language, variant)).default };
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
