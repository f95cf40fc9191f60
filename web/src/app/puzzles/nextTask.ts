import type { PuzzleTask } from "../../model/puzzles/attempts";
import type { Puzzle } from "../../model/puzzles/puzzle";
import { retryQueue } from "../../model/puzzles/queue";
import { isNew, statsOf } from "../../model/puzzles/stats";
import { dailyPuzzle, findPuzzle } from "./packs";
import type { PuzzleSelection } from "./selection";

/**
 * Puzzle difficulty relative to the player's rating. At `normal`, the player should solve about six
 * in ten.
 */
const DIFFICULTY_OFFSETS = { easier: -350, normal: -70, harder: 300, hardest: 800 };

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
  if (mode === "queue") return task("queue", retryQueue()[0]?.puzzle);

  const { rating, tried } = statsOf(variant);
  const dueAgain = retryQueue().find(
    ({ puzzle, due }) => puzzle.variant === variant && due <= Date.now(),
  );
  if (dueAgain && !theme && (tried + 1) % QUEUE_EVERY === 0) return task("queue", dueAgain.puzzle);
  const request = { variant, theme, difficulty: rating + DIFFICULTY_OFFSETS[pitch], isNew };
  return task("rated", await findPuzzle({ ...request, seed: `${tried} ${rating}` }));
}
