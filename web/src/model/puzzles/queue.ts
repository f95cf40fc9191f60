// The puzzles that are waiting for another try: those failed, and the player's own mistakes.
import { untriedMistakes, withoutQuietEnd } from "./mistakes";
import { type Puzzle, solutionOf } from "./puzzle";
import { type Card, schedule } from "./schedule";

/** In all variants: the most overdue first, and then the mistakes that have never been tried. */
export function duePuzzles(): Puzzle[] {
  const due = scheduled((card) => card.due <= Date.now());
  return [...due, ...untriedMistakes().map(withoutQuietEnd)].filter(isPlayable);
}

/** Those due, and then those just failed, which a player who asks for them need not wait for. */
export function retryQueue(): Puzzle[] {
  const failed = scheduled(({ due, memory }) => due > Date.now() && memory?.state !== "Review");
  return [...duePuzzles(), ...failed.filter(isPlayable)];
}

function scheduled(accepts: (card: Card) => boolean): Puzzle[] {
  const cards = schedule.value.cards.filter(accepts);
  return cards.toSorted((a, b) => a.due - b.due).map((card) => card.puzzle);
}

const playable = new Map<string, boolean>();

/** A stored puzzle may be damaged. The result is cached, since the queue is counted often. */
function isPlayable(puzzle: Puzzle): boolean {
  const text = JSON.stringify(puzzle);
  if (!playable.has(text)) playable.set(text, solutionOf(puzzle) !== undefined);
  return playable.get(text) === true;
}
