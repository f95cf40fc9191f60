import type { PuzzleTask } from "../../model/puzzles/attempts";
import { findPuzzles } from "../../model/puzzles/packs";
import { DIFFICULTY_OFFSETS } from "../../model/puzzles/preferences";
import { duePuzzles } from "../../model/puzzles/queue";
import { statsOf } from "../../model/puzzles/stats";
import type { Variant } from "../../model/rules";

/** With the endgame, about five minutes. */
const PUZZLES = 5;
const MAX_DUE = 3;

/** The first puzzle is this much easier, to warm up. */
const WARM_UP = 100;

/** New puzzles in turn with those that are due, among which the player's own mistakes come first. */
export async function planDay(variant: Variant): Promise<PuzzleTask[]> {
  const due = duePuzzles()
    .toSorted((a, b) => Number(!a.mistake) - Number(!b.mistake))
    .slice(0, MAX_DUE);
  const { rating, tried } = statsOf(variant);
  const difficulties = Array.from(
    { length: PUZZLES - due.length },
    (_, index) => rating + DIFFICULTY_OFFSETS.normal - (index === 0 ? WARM_UP : 0),
  );
  const fresh = await findPuzzles(variant, difficulties, `daily ${tried}`);
  const tasks = fresh.map((puzzle): PuzzleTask => ({ puzzle, source: "rated" }));
  due.forEach((puzzle, index) => tasks.splice(2 * index + 1, 0, { puzzle, source: "queue" }));
  return tasks;
}
