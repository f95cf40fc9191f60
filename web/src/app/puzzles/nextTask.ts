import type { PuzzleTask } from "../../model/puzzles/attempts";
import type { Puzzle } from "../../model/puzzles/puzzle";
import { DIFFICULTY_OFFSETS } from "../../model/puzzles/preferences";
import { duePuzzles, retryQueue } from "../../model/puzzles/queue";
import { isNew, statsOf } from "../../model/puzzles/stats";
import { dailyPuzzle, findPuzzle } from "../../model/puzzles/packs";
import type { PuzzleSelection } from "./selection";

/** Among rated puzzles, one in this many comes from the queue, if one is due. */
const QUEUE_EVERY = 3;

/**
 * Picks the puzzle to show. The pick changes only once that puzzle has been tried, so a reload
 * shows the same one.
 */
export async function nextTask(selection: PuzzleSelection): Promise<PuzzleTask | undefined> {
  const { mode, variant, theme, pitch, named } = selection;
  const task = (source: PuzzleTask["source"], puzzle: Puzzle | undefined): PuzzleTask | undefined =>
    puzzle && { puzzle, source };
  if (named) return named;
  if (mode === "daily") return task("daily", await dailyPuzzle(variant, new Date()));
  if (mode === "queue") return task("queue", retryQueue()[0]);

  const { rating, tried } = statsOf(variant);
  const dueAgain = duePuzzles().find((puzzle) => puzzle.variant === variant);
  if (dueAgain && !theme && (tried + 1) % QUEUE_EVERY === 0) return task("queue", dueAgain);
  const request = { variant, theme, difficulty: rating + DIFFICULTY_OFFSETS[pitch], isNew };
  return task("rated", await findPuzzle({ ...request, seed: `${tried} ${rating}` }));
}
