// `?variant=` lists that variant's lessons, and `&lesson=` or `&topic=` opens one. `&step=` and
// `&moves=` hold the place in it, so that a reload, Back or the other language returns there.
import type { StrategyLesson } from "../../model/content/lessons";
import { lessonUrlById } from "../../model/lessons/links";
import { lessonOn } from "../../model/lessons/progress";
import { queryChoice } from "../../model/links/query";
import { setup } from "../../model/player/setup";
import { IMPLIED_VARIANT, replay, type Variant, variantNamed, VARIANTS } from "../../model/rules";
import { type Course, stepScript } from "./course";

export interface Place {
  /** From 0. One past the last step is the closing screen. */
  step: number;
  moves: string[];
}

export interface OpenLesson {
  lesson: StrategyLesson;
  place: Place;
}

/** Passes over an unknown variant, since the error's messages may not be loaded yet. */
export function variantIn(query: URLSearchParams): Variant {
  const fallback = query.has("lesson") ? IMPLIED_VARIANT : setup.value.variant;
  return variantNamed(query.get("variant")) ?? fallback;
}

/** Throws `BadAddress`. A topic with no lesson opens the list, as does a course that did not load. */
export function readOpenLesson(
  query: URLSearchParams,
  { variant, lessons }: Course,
): OpenLesson | undefined {
  queryChoice(query, "variant", VARIANTS);
  if (lessons.length === 0) return undefined;
  const ids = lessons.map(({ id }) => id);
  const id = queryChoice(query, "lesson", ids) ?? lessonOn(variant, query.get("topic") ?? "");
  const lesson = lessons.find((it) => it.id === id);
  return lesson && { lesson, place: readPlace(query, lesson, variant) };
}

/** A lesson may have been rewritten since the link was made, so a place that is gone is no error. */
function readPlace(query: URLSearchParams, { steps }: StrategyLesson, variant: Variant): Place {
  const step = Number(query.get("step")) - 1;
  const shown = steps[step];
  if (!shown) return { step: step === steps.length ? step : 0, moves: [] };
  const moves = query.get("moves")?.split(" ").filter(Boolean) ?? [];
  try {
    replay({ variant, fen: stepScript(shown, variant).start.fen, moves });
    return { step, moves };
  } catch {
    return { step, moves: [] };
  }
}

export function placeUrl(variant: Variant, id: string, { step, moves }: Place): string {
  const played = moves.length > 0 && { moves: moves.join(" ") };
  const place = new URLSearchParams({ step: String(step + 1), ...played });
  return `${lessonUrlById(variant, id)}&${place.toString()}`;
}
