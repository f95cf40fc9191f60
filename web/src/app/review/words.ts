// Display text for reviewed moves.
import { t } from "../../base/i18n";
import { numberingOf, type LinkedGame } from "../../model/links/review";
import type { ReviewedMove } from "../../model/review/reviewedMoves";
import { describeVerdict } from "../../widgets/coach/words";

/** The number that the move list gives to the move that brings the game to `ply`. */
export function moveNumber(linkedGame: LinkedGame, ply: number): number {
  const { first, opener } = numberingOf(linkedGame);
  return first + Math.floor((linkedGame.game.routes[0]?.color === opener ? ply - 1 : ply) / 2);
}

/** The move that brings the game to `ply`, numbered as in the move list: `12. 11-15` or `12… 22-18`. */
export function nameMove(linkedGame: LinkedGame, ply: number): string {
  const route = linkedGame.game.routes[ply - 1];
  if (!route) return t("review-start");
  const dots = route.color === numberingOf(linkedGame).opener ? "." : "…";
  return `${moveNumber(linkedGame, ply)}${dots} ${route.text}`;
}

/** Whether the reason for `move` is all about the better move, and so would give it away. */
export function reasonIsAnswer({ reason }: ReviewedMove): boolean {
  return !reason || reason.kind === "misses";
}

/** What was wrong with a marked move or a slip. Unless `open`, it says nothing of the better move. */
export function describeFault(
  { game, side }: LinkedGame,
  move: ReviewedMove,
  open: boolean,
): string {
  if (!move.mark) return t("review-slip-why");
  if (!open && reasonIsAnswer(move)) return t(move.reason ? "review-missed" : "review-no-reason");
  return describeVerdict(move, game.variant, move.color, side);
}
