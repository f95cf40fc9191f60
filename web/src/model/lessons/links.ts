// The addresses of the strategy course.
import { pageUrl } from "../../base/address/pages";
import type { Variant } from "../rules";

/** The list of a variant's lessons. */
export function courseUrl(variant: Variant): string {
  return pageUrl("lessons", { variant });
}

/** The lesson on one of the coach's topics, or on a theme of the puzzles. The page finds it. */
export function lessonUrl(variant: Variant, topic: string): string {
  return pageUrl("lessons", { variant, topic });
}

/** The lesson with this id. */
export function lessonUrlById(variant: Variant, lesson: string): string {
  return pageUrl("lessons", { variant, lesson });
}
