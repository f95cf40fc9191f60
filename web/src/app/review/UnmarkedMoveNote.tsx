import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { percent } from "../../base/ui/percent";
import { fallOf, type ReviewedMove } from "../../model/review/reviewedMoves";
import type { Route } from "../../model/rules";

/** A fall of this much has a mark, unless the game is nearly decided. */
const MARKED_FALL = 0.065;

interface Props {
  played: Route | undefined;
  move: ReviewedMove | undefined;
  /** Whether it is the move that the summary praises. */
  isFinest: boolean;
}

function judgement(played: Route, move: ReviewedMove, isFinest: boolean): string {
  const { after, alternative = after } = move;
  if (isFinest)
    return t("review-finest-why", { after: percent(after), alternative: percent(alternative) });
  if (move.forced) return t("review-forced");
  if (move.best[0] === played.text) return t("review-best");
  return t(fallOf(move) >= MARKED_FALL ? "review-decided" : "review-fine");
}

/** Shown in place of an explanation when the current move has no mark. */
export function UnmarkedMoveNote({ played, move, isFinest }: Props): VNode {
  return (
    <>
      {played && move && <p class="review-reason">{judgement(played, move, isFinest)}</p>}
      <p class="review-note">{t("review-guide")}</p>
    </>
  );
}
