import { percent } from "../../base/ui/percent";
import type { Color } from "../rules";
import { fallOf, opennessOf, type ReviewedMove } from "./reviewedMoves";

/** A move that loses this much of the chances scores nothing. */
const WORST_FALL = 0.2;

/** The weight of a move in a game that is completely decided. */
const LEAST_WEIGHT = 0.05;

/** Where the game is decided no move can lose much, so such moves would flatter any player. */
function weightOf(move: ReviewedMove): number {
  return Math.max(LEAST_WEIGHT, opennessOf(move));
}

/** How well `color` played, as a whole percentage. `undefined` if they never had a choice. */
export function accuracyOf(moves: ReviewedMove[], color: Color): number | undefined {
  let [score, weight] = [0, 0];
  for (const move of moves.filter((it) => it.color === color && !it.forced)) {
    score += weightOf(move) * Math.max(0, 1 - fallOf(move) / WORST_FALL);
    weight += weightOf(move);
  }
  return weight > 0 ? percent(score / weight) : undefined;
}
