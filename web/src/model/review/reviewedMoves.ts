// A game's reviewed moves, and what follows from them: the chances graph and the key move.
import type { Verdict } from "../../generated/engine";
import type { Color } from "../rules";

export type Mark = NonNullable<Verdict["mark"]>;

export const MARKS = ["inaccuracy", "mistake", "blunder"] as const satisfies Mark[];

export const SYMBOLS: Record<Mark, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** With at least these winning chances, a player is not yet losing. */
const NOT_LOSING = 0.35;

/** A verdict, with the side that moved and the move's ply, counted from 1. */
export interface ReviewedMove extends Verdict {
  color: Color;
  ply: number;
  /** Set on a first look at the move, which the review of the whole game will replace. */
  provisional?: boolean;
}

/** The chances that a move loses. */
export function fallOf({ before, after }: Pick<Verdict, "before" | "after">): number {
  return before - after;
}

export function costliestFirst(moves: ReviewedMove[]): ReviewedMove[] {
  return moves.toSorted((a, b) => fallOf(b) - fallOf(a));
}

/** The chances of `color` at the start, and after each move. */
export function chancesOf(color: Color, moves: ReviewedMove[]): number[] {
  const forColor = (move: ReviewedMove, chances: number): number =>
    move.color === color ? chances : 1 - chances;
  const first = moves.slice(0, 1).map((move) => forColor(move, move.before));
  return [...first, ...moves.map((move) => forColor(move, move.after))];
}

/** The marked moves of `side`, or of both sides. */
export function markedMoves(moves: ReviewedMove[], side: Color | undefined): ReviewedMove[] {
  return moves.filter((move) => move.mark && (!side || move.color === side));
}

function costliest(moves: ReviewedMove[]): ReviewedMove | undefined {
  return moves.toSorted((a, b) => b.before - b.after - (a.before - a.after))[0];
}

/** The move that lost the game: the loser's costliest since they were last not losing. */
export function turningPoint(moves: ReviewedMove[]): ReviewedMove | undefined {
  const last = chancesOf("white", moves).at(-1) ?? 0.5;
  if (Math.min(last, 1 - last) >= NOT_LOSING) return undefined;
  const loser = last < 0.5 ? "white" : "black";
  const own = moves.filter((move) => move.color === loser);
  // If the winner erred in turn, the loser's recovery counts only if their next move kept it.
  const adjusted = own.map((move, index) => ({
    ...move,
    before: Math.min(move.before, own[index - 1]?.after ?? 1),
  }));
  const lastNotLosing = adjusted.findLastIndex((move) => move.before >= NOT_LOSING);
  const worst =
    lastNotLosing < 0 ? undefined : costliest(markedMoves(adjusted.slice(lastNotLosing), loser));
  return worst && moves[worst.ply - 1];
}

/** The move to show first: the turning point, or else the costliest move of `side`. */
export function keyMove(moves: ReviewedMove[], side: Color | undefined): ReviewedMove | undefined {
  return turningPoint(moves) ?? costliest(markedMoves(moves, side));
}
