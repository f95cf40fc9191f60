// How far the player has got with the latest puzzles, so that leaving the page changes nothing.
import * as v from "valibot";
import { stored } from "../../base/storage";
import { puzzleKey, Puzzle } from "./puzzle";
import { Count, OUTCOMES } from "./stats";

/** Past this, the oldest are dropped. */
export const MAX_ATTEMPTS = 200;

const PuzzleTask = v.object({
  puzzle: Puzzle,
  source: v.picklist(["rated", "daily", "queue", "link"]),
});

const AttemptProgress = v.object({
  /** `judging` waits for the engine on a move that may be as good, and `refuting` on a wrong one. */
  stage: v.picklist(["solving", "judging", "refuting", "refuted", "solved", "shown"]),
  /** The solution, or the line in which the player has left it. */
  moves: v.array(v.string()),
  /** The move of the solution that the player has to find next. */
  wanted: Count,
  /** For that move: 1 shows the piece, and 2 the move. */
  hints: Count,
  helped: v.boolean(),
  /** How the first try ended, and what that did to the rating. */
  outcome: v.optional(v.picklist(OUTCOMES)),
  change: v.optional(v.number()),
});

const SavedAttempt = v.object({ task: PuzzleTask, progress: AttemptProgress });

/** A puzzle, and the way that it came to the player. */
export type PuzzleTask = v.InferOutput<typeof PuzzleTask>;
export type AttemptProgress = v.InferOutput<typeof AttemptProgress>;
type SavedAttempt = v.InferOutput<typeof SavedAttempt>;

/** The oldest first. */
export const attempts = stored<SavedAttempt[]>("puzzle-attempts", v.array(SavedAttempt), []);

export function attemptId({ puzzle, source }: PuzzleTask): string {
  return `${source}-${puzzleKey(puzzle)}`;
}

export function savedAttempt(id: string): SavedAttempt | undefined {
  return attempts.value.find(({ task }) => attemptId(task) === id);
}

export function saveAttempt({ puzzle, source }: PuzzleTask, progress: AttemptProgress): void {
  const task = { puzzle, source };
  attempts.update((all) => {
    const others = all.filter((other) => attemptId(other.task) !== attemptId(task));
    return [...others, { task, progress }].slice(-MAX_ATTEMPTS);
  });
}

/** Whether a try at the puzzle, begun in any mode or tab and not yet ended, has had a hint. */
export function hasOpenHint(puzzle: Puzzle): boolean {
  return attempts.value.some(
    ({ task, progress }) =>
      progress.helped && !progress.outcome && puzzleKey(task.puzzle) === puzzleKey(puzzle),
  );
}

/** A hint counts against one try only, so the other tries that it was given in end with that one. */
export function dropOpenAttempts(puzzle: Puzzle): void {
  attempts.update((all) =>
    all.filter(
      ({ task, progress }) => progress.outcome || puzzleKey(task.puzzle) !== puzzleKey(puzzle),
    ),
  );
}
