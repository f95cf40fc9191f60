// The player's puzzle rating and history in each variant, kept on the device.
import * as v from "valibot";
import type { Variant } from "../rules";
import { collection } from "../../base/storage";
import { puzzleKey, type Puzzle } from "./puzzle";
import { INITIAL_RATING, rate } from "./rating";

/** How a first try ended. `helped` is solved, but after a hint. */
export const OUTCOMES = ["solved", "helped", "failed"] as const;

export type Outcome = (typeof OUTCOMES)[number];

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const PuzzleStats = v.object({
  rating: Count,
  /** How many puzzles have moved the rating, and how many have been tried, repeats included. */
  rated: Count,
  tried: Count,
  /** How many rated puzzles in a row have been solved. */
  streak: v.optional(Count),
  /** The keys of those tried. */
  seen: v.array(v.string()),
});

type PuzzleStats = v.InferOutput<typeof PuzzleStats>;

const INITIAL_STATS: PuzzleStats = { rating: INITIAL_RATING, rated: 0, tried: 0, seen: [] };

/** By variant. */
export const puzzleStats = collection<PuzzleStats>("puzzle-standing", PuzzleStats, [
  // Version 2 adds the streak.
  (data) => data,
]);

export function statsOf(variant: Variant): PuzzleStats {
  return puzzleStats.all.value.get(variant) ?? INITIAL_STATS;
}

export function isNew(puzzle: Puzzle): boolean {
  return !statsOf(puzzle.variant).seen.includes(puzzleKey(puzzle));
}

/** Returns the change in the rating, if any. Only a new puzzle that had no hint is rated. */
export function recordOutcome(
  puzzle: Puzzle,
  outcome: Outcome,
  mayRate: boolean,
): number | undefined {
  let change: number | undefined;
  puzzleStats.update(puzzle.variant, (stats = INITIAL_STATS) => {
    const { rating, tried, seen } = stats;
    const isFirstTry = !seen.includes(puzzleKey(puzzle));
    const standing =
      mayRate && isFirstTry && puzzle.mined && outcome !== "helped"
        ? rate(stats, puzzle.mined.difficulty, outcome === "solved")
        : undefined;
    change = standing && standing.rating - rating;
    return {
      ...stats,
      ...standing,
      tried: tried + 1,
      seen: isFirstTry ? [...seen, puzzleKey(puzzle)] : seen,
    };
  });
  return change;
}
