import loadLessons from "virtual:strategy";
import type { Language } from "../../base/i18n";
import type { LessonStep, StrategyLesson } from "../../model/content/lessons";
import type { Variant } from "../../model/rules";
import { type Script, scriptOf } from "../../widgets/exercise/script";

export interface Course {
  variant: Variant;
  lessons: StrategyLesson[];
}

export async function loadCourse(language: Language, variant: Variant): Promise<Course> {
  return { variant, lessons: (await loadLessons(language, variant)).default };
}

/** A step without lines is only a picture, where the guide would accept any move. */
export function stepScript({ diagram }: LessonStep, variant: Variant): Script {
  return scriptOf({ ...diagram, variant, free: diagram.lines.length === 0 });
}
