// How the player stands in each variant, kept on the device.
import * as v from "valibot";
import type { Variant } from "../rules";
import { collection } from "../../base/storage";
import { puzzleKey, type Puzzle } from "./puzzle";
import { INITIAL_RATING, nextRating } from "./rating";

/** How a first try ended. `helped` is solved, but after a hint. */
export const OUTCOMES = ["solved", "helped", "failed"] as const;

export type Outcome = (typeof OUTCOMES)[number];

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const PuzzleStats = v.object({
  rating: Count,
  /** How many puzzles have moved the rating, and how many have been tried, repeats included. */
  rated: Count,
  tried: Count,
  /** The keys of those tried. */
  seen: v.array(v.string()),
});

type PuzzleStats = v.InferOutput<typeof PuzzleStats>;

const UNTRIED: PuzzleStats = { rating: INITIAL_RATING, rated: 0, tried: 0, seen: [] };

/** By variant. */
export const puzzleStats = collection<PuzzleStats>("puzzle-standing", PuzzleStats);

export function statsOf(variant: Variant): PuzzleStats {
  return puzzleStats.all.value.get(variant) ?? UNTRIED;
}

export function isNew(puzzle: Puzzle): boolean {
  return !statsOf(puzzle.variant).seen.includes(puzzleKey(puzzle));
}

/** Gives the change in the rating, if there is one. Only a new puzzle with no hint can bring one. */
export function recordOutcome(
  puzzle: Puzzle,
  outcome: Outcome,
  mayRate: boolean,
): number | undefined {
  let change: number | undefined;
  puzzleStats.update(puzzle.variant, ({ rating, rated, tried, seen } = UNTRIED) => {
    const fresh = !seen.includes(puzzleKey(puzzle));
    if (mayRate && fresh && puzzle.mined && outcome !== "helped")
      change = nextRating(rating, rated, puzzle.mined.difficulty, outcome === "solved") - rating;
    return {
      rating: rating + (change ?? 0),
      rated: rated + Number(change !== undefined),
      tried: tried + 1,
      seen: fresh ? [...seen, puzzleKey(puzzle)] : seen,
    };
  });
  return change;
}
