// When each failed puzzle, and each of the player's own mistakes that has been tried, is due again.
// Only scheduler.ts changes it, so that a page which just reads it needs no scheduling library.
import * as v from "valibot";
import { stored } from "../../base/storage";
import { positionKey, Puzzle, puzzleKey } from "./puzzle";
import { Count } from "./stats";

/** Past this, the cards that were tried longest ago are dropped. */
export const MAX_CARDS = 400;

/** After a failure. Long enough that the solution has to be found again, not just repeated. */
export const RETRY_MINUTES = 10;

/** Milliseconds since 1970, within what a `Date` can hold. */
export const Time = v.pipe(v.number(), v.minValue(-8e15), v.maxValue(8e15));

/** The FSRS scheduler's estimate of how well something is known. */
export const Memory = v.object({
  stability: v.pipe(v.number(), v.minValue(0.001)),
  difficulty: v.pipe(v.number(), v.minValue(1), v.maxValue(10)),
  state: v.picklist(["Learning", "Review", "Relearning"]),
  reps: Count,
  lapses: Count,
});

const Card = v.object({
  puzzle: Puzzle,
  due: Time,
  /** When it was last tried. */
  last: Time,
  /** Absent if all that is known of the puzzle is that its last try failed. */
  memory: v.optional(Memory),
});

const Schedule = v.object({
  /** The one that was tried or imported last is at the end. */
  cards: v.array(Card),
  /** When each card that is no longer needed was learnt, by its key. */
  learnt: v.record(v.string(), Time),
});

export type Card = v.InferOutput<typeof Card>;
export type Schedule = v.InferOutput<typeof Schedule>;

/** Version 1 was a list of failed puzzles, each due ten minutes after its failure. */
function fromFailedPuzzles(data: unknown): unknown {
  const failed = v.parse(v.array(v.looseObject({ due: v.number() })), data);
  return { cards: failed.map((it) => ({ ...it, last: it.due - 10 * 60_000 })), learnt: {} };
}

const EMPTY: Schedule = { cards: [], learnt: {} };

export const schedule = stored<Schedule>("puzzle-queue", Schedule, EMPTY, [fromFailedPuzzles]);

/** A position from a game has one card, whichever better move a review happens to name. */
export function cardKey(puzzle: Puzzle): string {
  return puzzle.mined ? puzzleKey(puzzle) : positionKey(puzzle);
}

/** Of two records of a puzzle, the later one holds. New cards are added while there is room. */
export function mergeSchedules(own: Schedule, theirs: Schedule): Schedule {
  const learnt = { ...own.learnt };
  for (const [key, time] of Object.entries(theirs.learnt))
    learnt[key] = Math.max(time, learnt[key] ?? time);
  const byKey = ({ cards }: Schedule): Map<string, Card> =>
    new Map(
      cards
        .map((card) => [cardKey(card.puzzle), card] as const)
        .filter(([key, card]) => card.last > (learnt[key] ?? -Infinity)),
    );
  const merged = byKey(own);
  for (const [key, card] of byKey(theirs)) {
    const known = merged.get(key);
    if (known ? card.last > known.last : merged.size < MAX_CARDS) merged.set(key, card);
  }
  return { cards: [...merged.values()], learnt };
}
