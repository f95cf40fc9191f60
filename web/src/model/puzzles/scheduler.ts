// Schedules the puzzles that come back.
import { nextSchedule } from "../repetition/scheduler";
import type { Puzzle } from "./puzzle";
import { type Card, cardKey, MAX_CARDS, schedule } from "./schedule";

/** A puzzle that would not be due for this long is learnt, and does not come back. */
const LEARNT_DAYS = 30;

const DAY_MS = 86_400_000;

/** Records a try. A puzzle is scheduled once it has been failed, or if it is the player's mistake. */
export function scheduleNext(puzzle: Puzzle, solved: boolean, now: number = Date.now()): void {
  const key = cardKey(puzzle);
  schedule.update((before) => {
    const card = before.cards.find((it) => cardKey(it.puzzle) === key);
    if (solved && !card && !puzzle.mistake) return before;
    if (solved && !card && key in before.learnt)
      return { ...before, learnt: { ...before.learnt, [key]: now } };
    const next = nextSchedule(card, solved, now);
    const others = before.cards.filter((it) => it !== card);
    if (next.due - now >= LEARNT_DAYS * DAY_MS)
      return { cards: others, learnt: { ...before.learnt, [key]: now } };
    const updated: Card = {
      // The same position may have come by a link, which says nothing of the player's game.
      puzzle: card?.puzzle.mistake ? card.puzzle : puzzle,
      ...next,
    };
    return { ...before, cards: [...others, updated].slice(-MAX_CARDS) };
  });
}
