import type { VNode } from "preact";
import { describeProven } from "../../model/engine/words";
import { t } from "../../base/i18n";
import type { ReviewedMove } from "../../model/review/reviewedMoves";

/** The result of perfect play after a move, and before it too if the move changed the winner. */
export function ProvenResult({ move }: { move: ReviewedMove }): VNode | null {
  const { provenBefore: before, provenAfter: after } = move;
  if (!after || (after.winner && after.moves === 0)) return null;
  const now = describeProven(after);
  return (
    <p key={move.ply} class="review-ending">
      {before && before.winner !== after.winner
        ? t("review-ending-changed", { before: describeProven(before), now })
        : t("review-ending", { now })}
    </p>
  );
}
