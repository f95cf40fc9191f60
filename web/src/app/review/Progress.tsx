import type { VNode } from "preact";
import { t } from "../../base/i18n";
import type { ReviewedMove } from "../../model/review/reviewedMoves";

/** How far the review of `total` plies has got. */
export function Progress({ moves, total }: { moves: ReviewedMove[]; total: number }): VNode {
  const done = moves.filter((move) => !move.provisional).length;
  const isPreparing = done === 0 && moves.length > 0;
  return (
    <p class="review-progress">
      {isPreparing ? t("review-preparing") : t("review-progress", { done, total })}
    </p>
  );
}
