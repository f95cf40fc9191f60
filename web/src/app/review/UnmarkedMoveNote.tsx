import type { VNode } from "preact";
import { t } from "../../base/i18n";
import type { LinkedGame } from "../../model/links/review";
import { type ReviewedMove, markedMoves } from "../../model/review/reviewedMoves";

/** Shown in place of an explanation when the current move has no mark. */
export function UnmarkedMoveNote({
  game,
  side,
  moves,
  ply,
}: LinkedGame & { moves: ReviewedMove[]; ply: number }): VNode {
  const [played, move] = [game.routes[ply - 1], moves[ply - 1]];
  const [done, total] = [moves.length, game.routes.length];
  const progress = t("review-progress", { done, total });
  if (played && !move) return <p class="review-progress">{progress}</p>;
  const judgement = move?.forced ? "forced" : move?.best[0] === played?.text ? "best" : "fine";
  const clean = done === total && markedMoves(moves, side).length === 0;
  return (
    <>
      {played && <p class="review-reason">{t(`review-${judgement}`)}</p>}
      <p class="review-note">
        {t(clean ? (side ? "review-clean-yours" : "review-clean") : "review-guide")}
      </p>
    </>
  );
}
