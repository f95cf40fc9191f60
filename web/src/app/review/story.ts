// What the verdicts say of the game as a whole.
import type { Verdict } from "../../generated/engine";
import type { Color } from "../../model/rules";

export type Mark = NonNullable<Verdict["mark"]>;

export const MARKS: Mark[] = ["inaccuracy", "mistake", "blunder"];

export const SYMBOLS: Record<Mark, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** With these chances a player is still in the game. */
const STILL_IN_IT = 0.35;

/** A verdict, with whose move it was and how many moves have been played once it has. */
export interface Judged extends Verdict {
  color: Color;
  ply: number;
}

/** The chances of `color` at the start, and after each move. */
export function chancesOf(color: Color, moves: Judged[]): number[] {
  const seen = (move: Judged, chances: number): number =>
    move.color === color ? chances : 1 - chances;
  const first = moves.slice(0, 1).map((move) => seen(move, move.before));
  return [...first, ...moves.map((move) => seen(move, move.after))];
}

/** The marked moves of `side`, or of both sides. */
export function marked(moves: Judged[], side: Color | undefined): Judged[] {
  return moves.filter((move) => move.mark && (!side || move.color === side));
}

function costliest(moves: Judged[]): Judged | undefined {
  return moves.toSorted((a, b) => b.before - b.after - (a.before - a.after))[0];
}

/** The move that lost the game: the loser's costliest since they were last in it. */
export function turningPoint(moves: Judged[]): Judged | undefined {
  const last = chancesOf("white", moves).at(-1) ?? 0.5;
  if (Math.min(last, 1 - last) >= STILL_IN_IT) return undefined;
  const loser = last < 0.5 ? "white" : "black";
  const own = moves.filter((move) => move.color === loser);
  // A chance that the winner gave back counts only if the loser took it.
  const falls = own.map((move, index) => ({
    ...move,
    before: Math.min(move.before, own[index - 1]?.after ?? 1),
  }));
  const lastHope = falls.findLastIndex((move) => move.before >= STILL_IN_IT);
  const worst = lastHope < 0 ? undefined : costliest(marked(falls.slice(lastHope), loser));
  return worst && moves[worst.ply - 1];
}

/** The move to show first: the turning point, or else the reader's costliest. */
export function highlight(moves: Judged[], side: Color | undefined): Judged | undefined {
  return turningPoint(moves) ?? costliest(marked(moves, side));
}
