// How far the player has got with the latest puzzles, so that leaving the page changes nothing.
import * as v from "valibot";
import { stored } from "../../base/storage";
import { puzzleKey, Puzzle } from "./puzzle";
import { Count, OUTCOMES } from "./stats";

/** Past this, the oldest are dropped. */
export const MAX_ATTEMPTS = 200;

export const PuzzleTask = v.object({
  puzzle: Puzzle,
  source: v.picklist(["rated", "daily", "queue", "link"]),
});

const AttemptProgress = v.object({
  /**
   * `judging` waits for the engine to check a move that may be as good as the solution, and
   * `refuting` for its refutation of a wrong one.
   */
  stage: v.picklist(["solving", "judging", "refuting", "refuted", "solved", "shown"]),
  /** The solution, or the line that the player entered instead. */
  moves: v.array(v.string()),
  /** The index in the solution of the move that the player has to find next. */
  wanted: Count,
  /** For that move: 1 shows the piece, and 2 the move. */
  hints: Count,
  helped: v.boolean(),
  /** How the first try ended, and what that did to the rating. */
  outcome: v.optional(v.picklist(OUTCOMES)),
  change: v.optional(v.number()),
});

const SavedAttempt = v.object({ task: PuzzleTask, progress: AttemptProgress });

/** A puzzle, and how the player came to it. */
export type PuzzleTask = v.InferOutput<typeof PuzzleTask>;
export type AttemptProgress = v.InferOutput<typeof AttemptProgress>;
type SavedAttempt = v.InferOutput<typeof SavedAttempt>;

/** The oldest first. */
export const attempts = stored<SavedAttempt[]>(
  "puzzle-attempts",
  v.array(SavedAttempt),
  [],
  [
    // Version 2 lets a puzzle be the player's own mistake.
    (data) => data,
  ],
);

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

/** Whether an unfinished attempt at the puzzle, in any mode or tab, has had a hint. */
export function hasOpenHint(puzzle: Puzzle): boolean {
  return attempts.value.some(
    ({ task, progress }) =>
      progress.helped && !progress.outcome && puzzleKey(task.puzzle) === puzzleKey(puzzle),
  );
}

/**
 * Drops the unfinished attempts at a puzzle when one ends, so that a hint is penalised only once.
 */
export function dropOpenAttempts(puzzle: Puzzle): void {
  attempts.update((all) =>
    all.filter(
      ({ task, progress }) => progress.outcome || puzzleKey(task.puzzle) !== puzzleKey(puzzle),
    ),
  );
}
