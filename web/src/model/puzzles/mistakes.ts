// The player's own mistakes as puzzles. A mistake is taken from the log of reviews until it is first
// tried, and from then on the schedule holds it.
import { type LoggedMistake, reviewLog } from "../review/log";
import type { Variant } from "../rules";
import { forcingLength } from "./forcing";
import { missedShots, puzzleOfShot } from "./missedShots";
import { positionKey, type Puzzle, solutionOf } from "./puzzle";
import { cardKey, schedule } from "./schedule";
import { isNew } from "./stats";

/** At most this many untried mistakes are offered at once. As they are tried, older ones follow. */
const MAX_UNTRIED = 30;

function puzzleOf(variant: Variant, mistake: LoggedMistake): Puzzle {
  const { fen, played, best, replies, topic } = mistake;
  return { variant, fen, moves: best, mistake: { line: [played, ...replies], topic } };
}

/** Cuts the solution after its forcing moves, since the quiet ones that follow have no single answer. */
export function withoutQuietEnd(puzzle: Puzzle): Puzzle {
  // A shot that the earlier release stored, without the move played, is already cut to its length.
  if (puzzle.mistake?.line.length === 0) return puzzle;
  const length = forcingLength(solutionOf(puzzle)?.routes ?? [], 0);
  return { ...puzzle, moves: puzzle.moves.slice(0, length) };
}

/**
 * The latest game's first, each with its whole line. Inaccuracies are left out, since too many
 * moves there are nearly as good.
 */
export function untriedMistakes(): Puzzle[] {
  const { cards, learnt } = schedule.value;
  // A mistake that was learnt comes back only if a later game repeats it.
  const logged = reviewLog.value.toReversed().flatMap(({ variant, at, mistakes }) =>
    mistakes
      .filter(({ mark }) => mark !== "inaccuracy")
      .map((it) => puzzleOf(variant, it))
      .filter((puzzle) => at > (learnt[cardKey(puzzle)] ?? -Infinity)),
  );
  const shots = missedShots.value
    .toReversed()
    .map(puzzleOfShot)
    .filter((shot) => !(cardKey(shot) in learnt));
  // The earlier release left no card for a shot that was solved.
  const tried = [...cards.map((card) => card.puzzle), ...shots.filter((shot) => !isNew(shot))];
  const known = new Set(tried.map(cardKey));
  return [...logged, ...shots]
    .filter((puzzle) => !known.has(cardKey(puzzle)) && known.add(cardKey(puzzle)))
    .slice(0, MAX_UNTRIED);
}

/** How many of the player's own mistakes are due, in all variants. */
export function dueMistakeCount(): number {
  const due = schedule.value.cards.filter((it) => it.puzzle.mistake && it.due <= Date.now());
  return due.length + untriedMistakes().length;
}

/** The mistake whose position has the key `key`, whether or not it is due. */
export function findMistake(key: string): Puzzle | undefined {
  const scheduled = schedule.value.cards.find(
    ({ puzzle }) => puzzle.mistake && positionKey(puzzle) === key,
  );
  const logged = reviewLog.value
    .flatMap(({ variant, mistakes }) => mistakes.map((it) => puzzleOf(variant, it)))
    .findLast((puzzle) => positionKey(puzzle) === key);
  const puzzle = scheduled?.puzzle ?? (logged && withoutQuietEnd(logged));
  return puzzle && solutionOf(puzzle) && puzzle;
}
