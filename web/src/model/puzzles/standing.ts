// How the player stands in each variant, kept on the device.
import * as v from "valibot";
import type { Variant } from "../rules";
import { collection } from "../../base/storage";
import { keyOf, type Puzzle } from "./puzzle";
import { FIRST_RATING, nextRating } from "./rating";

/** How a first try ended. `helped` is solved, but after a hint. */
export const OUTCOMES = ["solved", "helped", "failed"] as const;

export type Outcome = (typeof OUTCOMES)[number];

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const Standing = v.object({
  rating: Count,
  /** How many puzzles have moved the rating, and how many have been tried, repeats included. */
  rated: Count,
  tried: Count,
  /** The keys of those tried. */
  seen: v.array(v.string()),
});

type Standing = v.InferOutput<typeof Standing>;

const UNTRIED: Standing = { rating: FIRST_RATING, rated: 0, tried: 0, seen: [] };

/** By variant. */
export const standings = collection<Standing>("puzzle-standing", Standing);

export function standingOf(variant: Variant): Standing {
  return standings.all.value.get(variant) ?? UNTRIED;
}

export function isNew(puzzle: Puzzle): boolean {
  return !standingOf(puzzle.variant).seen.includes(keyOf(puzzle));
}

/** Gives the change in the rating, if there is one. Only a new puzzle with no hint can bring one. */
export function record(puzzle: Puzzle, outcome: Outcome, mayRate: boolean): number | undefined {
  let change: number | undefined;
  standings.update(puzzle.variant, ({ rating, rated, tried, seen } = UNTRIED) => {
    const fresh = !seen.includes(keyOf(puzzle));
    if (mayRate && fresh && puzzle.mined && outcome !== "helped")
      change = nextRating(rating, rated, puzzle.mined.difficulty, outcome === "solved") - rating;
    return {
      rating: rating + (change ?? 0),
      rated: rated + Number(change !== undefined),
      tried: tried + 1,
      seen: fresh ? [...seen, keyOf(puzzle)] : seen,
    };
  });
  return change;
}
