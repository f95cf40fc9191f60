// What comes back until it is solved unaided: failed puzzles, and the shots missed in reviewed games.
import * as v from "valibot";
import { missedShots } from "../player/missedShots";
import { stored } from "../../base/storage";
import { puzzleKey, Puzzle, solutionOf } from "./puzzle";
import { isNew, type Outcome } from "./stats";

/** Past this, the oldest are dropped. */
export const MAX_FAILED = 200;

/** Long enough that the solution has to be found again, not just repeated. */
const REST_MS = 10 * 60_000;

const Waiting = v.object({ puzzle: Puzzle, due: v.number() });

type Waiting = v.InferOutput<typeof Waiting>;

export const failedPuzzles = stored<Waiting[]>("puzzle-queue", v.array(Waiting), []);

/** In every variant, the longest due first. A missed shot that has been tried is like any puzzle. */
export function retryQueue(): Waiting[] {
  const shots = missedShots.value.map(({ line, ...start }) => ({ ...start, moves: line }));
  const all = [
    ...shots.filter(isNew).map((puzzle) => ({ puzzle, due: 0 })),
    ...failedPuzzles.value,
  ];
  return all.filter(({ puzzle }) => isPlayable(puzzle));
}

const playable = new Map<string, boolean>();

/** What is stored may be damaged. Each is replayed once, since the queue is counted often. */
function isPlayable(puzzle: Puzzle): boolean {
  const text = JSON.stringify(puzzle);
  if (!playable.has(text)) playable.set(text, solutionOf(puzzle) !== undefined);
  return playable.get(text) === true;
}

export function requeue(puzzle: Puzzle, outcome: Outcome): void {
  const again = outcome === "solved" ? [] : [{ puzzle, due: Date.now() + REST_MS }];
  failedPuzzles.update((all) => {
    const others = all.filter((waiting) => puzzleKey(waiting.puzzle) !== puzzleKey(puzzle));
    return [...others, ...again].slice(-MAX_FAILED);
  });
}
