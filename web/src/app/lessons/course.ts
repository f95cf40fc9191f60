import loadLessons from "virtual:strategy";
import type { Language } from "../../base/i18n";
import type { LessonStep, StrategyLesson } from "../../model/content/lessons";
import type { Variant } from "../../model/rules";
import { type Script, scriptOf } from "../../widgets/exercise/script";

export async function loadCourse(language: Language): Promise<StrategyLesson[]> {
  return (await loadLessons(language)).default;
}

export function lessonsOf(course: StrategyLesson[], variant: Variant): StrategyLesson[] {
  return course.filter(({ variants }) => variants.includes(variant));
}

/** A step without lines is only a picture, where the guide would accept any move. */
export function stepScript({ diagram }: LessonStep, variant: Variant): Script {
  return scriptOf({ ...diagram, variant, free: diagram.lines.length === 0 });
}
