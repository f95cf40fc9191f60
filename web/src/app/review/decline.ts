// Finds where a game was lost: at one move, or by a slow slide.
import {
  chancesOf,
  costliestFirst,
  fallOf,
  NOTABLE_FALL,
  type ReviewedMove,
} from "../../model/review/reviewedMoves";
import { type Color, COLORS } from "../../model/rules";

/** With at least these chances, a player is level. */
const LEVEL = 0.45;
/** With less than these, a player is losing. */
export const NOT_LOSING = 0.35;
/** With at most these, a player is lost. */
const LOST = 0.25;

/** An inaccuracy is the turning point only if it is at least this share of the whole fall. */
const DECISIVE_SHARE = 0.5;

/** A run of one side's moves, over which its chances fell. */
export interface Slide {
  color: Color;
  /** The plies of its first and its last move. */
  from: number;
  to: number;
  before: number;
  after: number;
  /** The moves that lost something, the costliest first. */
  steps: ReviewedMove[];
}

export interface Decline extends Slide {
  /** The move that lost the game, if one did. */
  turningPoint: ReviewedMove | undefined;
}

function slideOver(run: ReviewedMove[]): Slide | undefined {
  const losing = run.filter((move) => fallOf(move) >= NOTABLE_FALL / 4);
  const [first = run[0], last = run.at(-1)] = [losing[0], losing.at(-1)];
  if (!first || !last) return undefined;
  const steps = costliestFirst(run.filter((move) => fallOf(move) >= NOTABLE_FALL));
  const { color, before } = first;
  return { color, from: first.ply, to: last.ply, before, after: last.after, steps };
}

/** The side that is losing in the last position, if one is. */
export function loserOf(moves: ReviewedMove[]): Color | undefined {
  return COLORS.find((color) => (chancesOf(color, moves).at(-1) ?? 0.5) < NOT_LOSING);
}

/** The loser's last fall from level to lost. Nothing if nobody is losing, or they always were. */
export function declineOf(moves: ReviewedMove[]): Decline | undefined {
  const loser = loserOf(moves);
  const own = moves.filter((move) => move.color === loser);
  // If the winner erred in turn, the loser's recovery counts only if their next move kept it.
  const kept = own.map((move, index) => ({
    ...move,
    before: Math.min(move.before, own[index - 1]?.after ?? 1),
  }));
  const crossing = kept.findLastIndex((move) => move.before >= NOT_LOSING);
  if (crossing < 0) return undefined;
  let start = kept.findLastIndex(
    (move, index) =>
      index <= crossing && (move.before >= LEVEL || (kept[index - 1]?.before ?? 0) < NOT_LOSING),
  );
  // The first small steps of a slide leave the game level, but are part of it.
  const isSmallStep = (move: ReviewedMove | undefined): boolean =>
    move !== undefined && !move.mark && fallOf(move) >= NOTABLE_FALL;
  while (isSmallStep(kept[start - 1])) start -= 1;
  const end = kept.findIndex((move, index) => index >= crossing && move.after <= LOST);
  const range = [start, end < 0 ? undefined : end + 1] as const;
  const slide = slideOver(own.slice(...range));
  const [worst] = costliestFirst(kept.slice(...range).filter((move) => move.mark));
  if (!slide) return undefined;
  const isDecisive =
    worst && (worst.mark !== "inaccuracy" || fallOf(worst) >= DECISIVE_SHARE * fallOf(slide));
  return { ...slide, turningPoint: isDecisive ? moves[worst.ply - 1] : undefined };
}

/** The run of `color`'s moves over which its chances fell furthest. */
export function deepestSlide(moves: ReviewedMove[], color: Color): Slide | undefined {
  const own = moves.filter((move) => move.color === color);
  let [peak, deepest, range] = [0, 0, [0, 0]];
  for (const [index, move] of own.entries()) {
    if (move.before >= (own[peak]?.before ?? 0)) peak = index;
    const depth = (own[peak]?.before ?? 0) - move.after;
    if (depth > deepest) [deepest, range] = [depth, [peak, index + 1]];
  }
  return slideOver(own.slice(...range));
}
