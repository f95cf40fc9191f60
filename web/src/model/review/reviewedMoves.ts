// A game's reviewed moves, and the chances along them.
import type { Verdict } from "../../generated/engine";
import type { Color } from "../rules";

export type Mark = NonNullable<Verdict["mark"]>;

export const MARKS = ["inaccuracy", "mistake", "blunder"] as const satisfies Mark[];

export const SYMBOLS: Record<Mark, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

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

/** A move that loses less than this is as good as the best. */
export const NOTABLE_FALL = 0.02;

/** How much a fall counts, as for the marks: 1 while the game is open, and 0 once it is decided. */
export function opennessOf({ before, after }: Pick<Verdict, "before" | "after">): number {
  const middle = (before + after) / 2;
  return Math.min(1, 5 * middle * (1 - middle));
}

export function costliestFirst(moves: ReviewedMove[]): ReviewedMove[] {
  const cost = (move: ReviewedMove): number => fallOf(move) * opennessOf(move);
  return moves.toSorted((a, b) => cost(b) - cost(a));
}

/** The chances of `color` at the start and after each move, with holes where no verdict gives them. */
export function chancesOf(color: Color, moves: ReviewedMove[]): number[] {
  const forColor = (move: ReviewedMove, chances: number): number =>
    move.color === color ? chances : 1 - chances;
  const chances: number[] = [];
  for (const move of moves) {
    chances[move.ply - 1] ??= forColor(move, move.before);
    chances[move.ply] = forColor(move, move.after);
  }
  return chances;
}

/** The marked moves of `side`, or of both sides. */
export function markedMoves(moves: ReviewedMove[], side: Color | undefined): ReviewedMove[] {
  return moves.filter((move) => move.mark && (!side || move.color === side));
}
