import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { joinSentences } from "../../base/ui/sentences";
import type { LinkedGame } from "../../model/links/review";
import { accuracyOf } from "../../model/review/accuracy";
import type { ReviewedMove } from "../../model/review/reviewedMoves";
import { layoutOf, opponent } from "../../model/rules";
import { Badge } from "./Badge";
import type { Findings } from "./findings";
import { storyOf } from "./story";
import { nameMove } from "./words";

interface Props extends LinkedGame {
  moves: ReviewedMove[];
  findings: Findings;
  onSelect: (move: ReviewedMove) => void;
}

/** The viewer's accuracy, or both sides'. Nothing if there never was a choice of moves. */
export function describeAccuracy(
  { game, side }: LinkedGame,
  moves: ReviewedMove[],
): string | undefined {
  const { firstMover } = layoutOf(game.variant);
  const parts = (side ? [side] : [firstMover, opponent(firstMover)]).flatMap((color) => {
    const accuracy = accuracyOf(moves, color);
    if (accuracy === undefined) return [];
    return side
      ? t("review-accuracy", { accuracy })
      : t("review-accuracy-of", { who: color, accuracy });
  });
  if (side || parts.length === 0) return parts[0];
  return t("review-accuracy-both", { sides: parts.join(t("list-separator")) });
}

/** What a finished review opens with. */
export function Summary({ moves, findings, onSelect, ...linkedGame }: Props): VNode {
  const { moments, finest } = findings;
  const [first] = moments;
  const accuracy = describeAccuracy(linkedGame, moves);
  const row = (title: string, listed: ReviewedMove[]): VNode | false =>
    listed.length > 0 && (
      <div class="summary-moves" role="group" aria-label={title}>
        <span aria-hidden="true">{title}</span>
        {listed.map((move) => (
          <button key={move.ply} type="button" onClick={() => onSelect(move)}>
            {nameMove(linkedGame, move.ply)} {move.mark && <Badge mark={move.mark} />}
          </button>
        ))}
      </div>
    );
  return (
    <>
      <div class="review-heading summary-heading">
        <h2>{accuracy ?? t("review-summary")}</h2>
        {first && (
          <Button
            look="primary"
            label={t("review-study", { count: moments.length })}
            onClick={() => onSelect(first)}
          />
        )}
      </div>
      <p class="review-story">{joinSentences(...storyOf(linkedGame, moves, findings))}</p>
      {row(t("review-moments"), moments)}
      {row(t("review-finest", { who: linkedGame.side ? "you" : "" }), finest ? [finest] : [])}
      {accuracy && (
        <details class="review-note">
          <summary>{t("review-accuracy-how")}</summary>
          {t("review-accuracy-method")}
        </details>
      )}
    </>
  );
}
