// Which lessons each variant has, and which of them the player has finished.
import * as v from "valibot";
import index from "virtual:strategy-index";
import { stored } from "../../base/storage";
import type { LessonEntry } from "../content/lessons";
import type { Variant } from "../rules";

/** Each is `VARIANT/ID`. */
export const finishedLessons = stored<string[]>("lessons-done", v.array(v.string()), []);

function entriesOf(variant: Variant): LessonEntry[] {
  return index.courses[variant].flatMap((place) => index.entries[place] ?? []);
}

/** In teaching order. */
export function lessonIds(variant: Variant): string[] {
  return entriesOf(variant).map(({ id }) => id);
}

/** The id of the lesson on one of the coach's topics, or on a theme of the puzzles. */
export function lessonOn(variant: Variant, topic: string): string | undefined {
  return entriesOf(variant).find(({ topics }) => topics.includes(topic))?.id;
}

export function isLessonDone(variant: Variant, id: string): boolean {
  return finishedLessons.value.includes(`${variant}/${id}`);
}

export function lessonsDone(variant: Variant): string[] {
  return lessonIds(variant).filter((id) => isLessonDone(variant, id));
}

/** The first lesson that is not done, looking from the one after `after` and then from the start. */
export function nextLesson(variant: Variant, after?: string): string | undefined {
  const ids = lessonIds(variant);
  const from = after === undefined ? 0 : ids.indexOf(after) + 1;
  return [...ids.slice(from), ...ids].find((id) => id !== after && !isLessonDone(variant, id));
}

export function recordLesson(variant: Variant, id: string): void {
  const key = `${variant}/${id}`;
  finishedLessons.update((keys) => (keys.includes(key) ? keys : [...keys, key]));
}
