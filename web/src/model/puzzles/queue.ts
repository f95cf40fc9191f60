// The retry queue. Failed puzzles, and shots missed in reviewed games, come back until they are
// solved without help.
import * as v from "valibot";
import { missedShots } from "../player/missedShots";
import { stored } from "../../base/storage";
import { puzzleKey, Puzzle, solutionOf } from "./puzzle";
import { isNew, type Outcome } from "./stats";

/** Past this, the oldest are dropped. */
export const MAX_FAILED = 200;

/** Long enough that the solution has to be found again, not just repeated. */
const RETRY_DELAY_MS = 10 * 60_000;

const QueuedPuzzle = v.object({ puzzle: Puzzle, due: v.number() });

type QueuedPuzzle = v.InferOutput<typeof QueuedPuzzle>;

export const failedPuzzles = stored<QueuedPuzzle[]>("puzzle-queue", v.array(QueuedPuzzle), []);

/**
 * The queue for all variants, most overdue first. Once a missed shot has been tried, it is queued
 * like any other puzzle.
 */
export function retryQueue(): QueuedPuzzle[] {
  const shots = missedShots.value.map(({ line, ...start }) => ({ ...start, moves: line }));
  const all = [
    ...shots.filter(isNew).map((puzzle) => ({ puzzle, due: 0 })),
    ...failedPuzzles.value,
  ];
  return all.filter(({ puzzle }) => isPlayable(puzzle));
}

const playable = new Map<string, boolean>();

/** A stored puzzle may be damaged. The result is cached, since the queue is counted often. */
function isPlayable(puzzle: Puzzle): boolean {
  const text = JSON.stringify(puzzle);
  if (!playable.has(text)) playable.set(text, solutionOf(puzzle) !== undefined);
  return playable.get(text) === true;
}

export function requeue(puzzle: Puzzle, outcome: Outcome): void {
  const again = outcome === "solved" ? [] : [{ puzzle, due: Date.now() + RETRY_DELAY_MS }];
  failedPuzzles.update((all) => {
    const others = all.filter((queued) => puzzleKey(queued.puzzle) !== puzzleKey(puzzle));
    return [...others, ...again].slice(-MAX_FAILED);
  });
}
