// `?variant=` lists that variant's drills, `&drill=` opens a lesson, and `&side=` its practice,
// from the position `&fen=` if there is one. With `&daily=1`, it ends the daily practice.
import { type DrillSide, DRILL_SIDES } from "../../model/content/endgames";
import { BadAddress, queryChoice, queryStart } from "../../model/links/query";
import { setup } from "../../model/player/setup";
import { t } from "../../base/i18n";
import { pageUrl } from "../../base/address/pages";
import {
  IMPLIED_VARIANT,
  readPosition,
  type Variant,
  variantNamed,
  VARIANTS,
} from "../../model/rules";
import { tablesCover } from "../../model/tables";
import { drillOfTheDay } from "./drillOfTheDay";
import type { Course, Lesson } from "./lessons";

export interface DrillAddress {
  variant: Variant;
  lesson?: Lesson | undefined;
  side?: DrillSide | undefined;
  fen?: string | undefined;
  daily?: boolean | undefined;
}

/** An unknown variant is passed over here, and refused by `readDrillAddress`. */
export function variantIn(query: URLSearchParams): Variant {
  const fallback = query.has("drill") ? IMPLIED_VARIANT : setup.value.variant;
  return variantNamed(query.get("variant")) ?? fallback;
}

/** Throws `BadAddress`. A course that did not load opens the list. */
export function readDrillAddress(
  query: URLSearchParams,
  { variant, lessons }: Course,
): DrillAddress {
  queryChoice(query, "variant", VARIANTS);
  if (lessons.length === 0) return { variant };
  const names = lessons.map((lesson) => lesson.drill);
  const drill = queryChoice(query, "drill", names);
  const lesson = lessons.find((lesson) => lesson.drill === drill);
  const daily = query.has("daily");
  if (!lesson && daily) return { variant, lesson: drillOfTheDay(lessons), side: "attack", daily };
  if (!lesson) return { variant };

  const side = queryChoice(query, "side", DRILL_SIDES);
  const fen = side && query.get("fen") ? queryStart(query).fen : undefined;
  if (fen && !tablesCover(readPosition(variant, fen)))
    throw new BadAddress(t("endgames-too-large"));
  return { variant, lesson, side, fen, daily };
}

export function drillUrl({ variant, lesson, side, fen, daily }: DrillAddress): string {
  return pageUrl("endgames", {
    variant,
    ...(lesson && { drill: lesson.drill }),
    ...(side && { side }),
    ...(fen && { fen }),
    ...(daily && { daily: "1" }),
  });
}
