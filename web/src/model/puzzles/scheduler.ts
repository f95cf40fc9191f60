// Spaces the tries at a puzzle, or at an opening line, with FSRS, the Free Spaced Repetition Scheduler.
import { createEmptyCard, type CardInput, fsrs, Rating, State } from "ts-fsrs";
import type { Puzzle } from "./puzzle";
import { type Card, cardKey, MAX_CARDS, RETRY_MINUTES, schedule } from "./schedule";

/** A puzzle that would not be due for this long is learnt, and does not come back. */
const LEARNT_DAYS = 30;

const scheduler = fsrs({
  learning_steps: [`${RETRY_MINUTES}m`],
  relearning_steps: [`${RETRY_MINUTES}m`],
});

/** When something was last tried, how well it is known, and when it is due. */
type Review = Omit<Card, "puzzle">;

const DAY_MS = 86_400_000;

function libraryCard(card: Review | undefined, now: number): CardInput {
  if (!card) return createEmptyCard(now);
  const { due, last, memory } = card;
  const empty = createEmptyCard(last);
  const known = memory ?? scheduler.next(empty, last, Rating.Again).card;
  // The library refuses a try that is earlier than the last, as after a clock has been put back.
  return { ...empty, ...known, due, last_review: Math.min(last, now) };
}

/** The state after a try at the time `now`. `last` is absent for the first try. */
export function nextReview(
  last: Review | undefined,
  known: boolean,
  now: number,
): Required<Review> {
  const next = scheduler.next(libraryCard(last, now), now, known ? Rating.Good : Rating.Again);
  const { due, stability, difficulty, state, reps, lapses } = next.card;
  return {
    due: due.getTime(),
    last: now,
    memory: { stability, difficulty, state: nameOf(state), reps, lapses },
  };
}

/** Records a try. A puzzle is scheduled once it has been failed, or if it is the player's mistake. */
export function scheduleNext(puzzle: Puzzle, solved: boolean, now: number = Date.now()): void {
  const key = cardKey(puzzle);
  schedule.update((before) => {
    const card = before.cards.find((it) => cardKey(it.puzzle) === key);
    if (solved && !card && !puzzle.mistake) return before;
    if (solved && !card && key in before.learnt)
      return { ...before, learnt: { ...before.learnt, [key]: now } };
    const next = nextReview(card, solved, now);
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

function nameOf(state: State): "Learning" | "Review" | "Relearning" {
  if (state === State.Review) return "Review";
  return state === State.Relearning ? "Relearning" : "Learning";
}
