import type { VNode } from "preact";
import { t } from "../../base/i18n";
import type { ReviewedMove } from "../../model/review/reviewedMoves";

/** How far the review of `total` plies has got. */
export function Progress({ moves, total }: { moves: ReviewedMove[]; total: number }): VNode {
  const done = moves.filter((move) => !move.provisional).length;
  const isPreparing = done === 0 && moves.length > 0;
  const text = isPreparing ? t("review-preparing") : t("review-progress", { done, total });
  // The key makes a new element, so that a change of text is not a layout shift.
  return (
    <p key={text} class="review-progress">
      {text}
    </p>
  );
}
