import type { VNode } from "preact";
import type { DemoPlayer } from "../../widgets/coach/demo";
import { describeVerdict, who } from "../../widgets/coach/words";
import { t } from "../../base/i18n";
import type { Route } from "../../model/rules";
import { Button } from "../../base/ui/Button";
import { bestLine, explanationLine } from "./lines";
import type { LinkedGame } from "../../model/links/review";
import type { ReviewedMove } from "../../model/review/reviewedMoves";
import { percent } from "../../base/ui/percent";

interface Props extends LinkedGame {
  played: Route;
  move: ReviewedMove;
  demoPlayer: DemoPlayer;
  onRetry: () => void;
}

/** Explains a marked move, with buttons to play the lines and to try again. */
export function Explanation({
  game: { variant },
  side,
  played,
  move,
  demoPlayer,
  onRetry,
}: Props): VNode {
  const chanceDrop = {
    who: who(move.color, side),
    before: percent(move.before),
    after: percent(move.after),
  };
  const showBest = (): void => demoPlayer.show(bestLine(variant, played, move));
  const showWhy = (): void => demoPlayer.show(explanationLine(variant, played, move, side));
  const kind = move.reason?.kind;
  return (
    <>
      <p class="review-reason">{describeVerdict(move, variant, move.color, side)}</p>
      <div class="button-row">
        {(kind === "allows" || kind === "misses") && (
          <Button label={t("review-show-why")} onClick={showWhy} />
        )}
        {kind !== "misses" && <Button label={t("review-show-best")} onClick={showBest} />}
        <Button look="primary" label={t("review-retry")} onClick={onRetry} />
      </div>
      <p class="review-note">{t("review-fall", chanceDrop)}</p>
    </>
  );
}
