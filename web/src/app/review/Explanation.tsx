import type { VNode } from "preact";
import type { DemoPlayer } from "../../widgets/coach/demo";
import { describeVerdict, who } from "../../widgets/coach/words";
import { t } from "../../base/i18n";
import type { Route } from "../../model/rules";
import { Button } from "../../base/ui/Button";
import { bestLine, punishment } from "./lines";
import type { LinkedGame } from "../../model/links/review";
import type { Judged } from "./story";
import { percent } from "../../base/ui/percent";

interface Props extends LinkedGame {
  played: Route;
  move: Judged;
  projector: DemoPlayer;
  onRetry: () => void;
}

/** Why a move is marked, with the ways to see it and to do better. */
export function Explanation({
  game: { variant },
  side,
  played,
  move,
  projector,
  onRetry,
}: Props): VNode {
  const fall = {
    who: who(move.color, side),
    before: percent(move.before),
    after: percent(move.after),
  };
  const showBest = (): void => projector.show(bestLine(variant, played, move));
  const showWhy = (): void =>
    projector.show(punishment(variant, played, move, side) ?? bestLine(variant, played, move));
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
      <p class="review-fall">{t("review-fall", fall)}</p>
    </>
  );
}
