// When each failed puzzle, and each of the player's own mistakes that has been tried, is due again.
// Only scheduler.ts changes it, so that a page which just reads it needs no scheduling library.
import * as v from "valibot";
import { stored } from "../../base/storage";
import { Schedule, Time } from "../repetition/schedule";
import { positionKey, Puzzle, puzzleKey } from "./puzzle";

/** Past this, the cards that were tried longest ago are dropped. */
export const MAX_CARDS = 400;

const Card = v.object({ puzzle: Puzzle, ...Schedule.entries });

const PuzzleSchedule = v.object({
  /** The one that was tried or imported last is at the end. */
  cards: v.array(Card),
  /** When each card that is no longer needed was learnt, by its key. */
  learnt: v.record(v.string(), Time),
});

export type Card = v.InferOutput<typeof Card>;
export type PuzzleSchedule = v.InferOutput<typeof PuzzleSchedule>;

/** Version 1 was a list of failed puzzles, each due ten minutes after its failure. */
function fromFailedPuzzles(data: unknown): unknown {
  const failed = v.parse(v.array(v.looseObject({ due: v.number() })), data);
  return { cards: failed.map((it) => ({ ...it, last: it.due - 10 * 60_000 })), learnt: {} };
}

const EMPTY: PuzzleSchedule = { cards: [], learnt: {} };

export const schedule = stored<PuzzleSchedule>("puzzle-queue", PuzzleSchedule, EMPTY, [
  fromFailedPuzzles,
]);

/** A position from a game has one card, whichever better move a review happens to name. */
export function cardKey(puzzle: Puzzle): string {
  return puzzle.mined ? puzzleKey(puzzle) : positionKey(puzzle);
}

/** Of two records of a puzzle, the later one holds. New cards are added while there is room. */
export function mergeSchedules(own: PuzzleSchedule, theirs: PuzzleSchedule): PuzzleSchedule {
  const learnt = { ...own.learnt };
  for (const [key, time] of Object.entries(theirs.learnt))
    learnt[key] = Math.max(time, learnt[key] ?? time);
  const byKey = ({ cards }: PuzzleSchedule): Map<string, Card> =>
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
