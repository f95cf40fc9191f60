import type { VNode } from "preact";
import { t } from "../../base/i18n";
import type { LinkedGame } from "../../model/links/review";
import { accuracyOf } from "../../model/review/accuracy";
import type { ReviewedMove } from "../../model/review/reviewedMoves";
import { layoutOf, opponent } from "../../model/rules";
import { Badge } from "./Badge";
import { BookExit } from "./BookExit";
import type { Findings } from "./findings";
import { playerOf, ReviewedPlayer } from "./players";
import { nameMove } from "./words";

interface Props extends LinkedGame {
  moves: ReviewedMove[];
  findings: Findings;
  /** The end of the story, for which the sentence has no room. */
  remark: string | undefined;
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

/** The title row of the summary: the accuracy, and the computer's face if it was the opponent. */
export function SummaryHeading(props: LinkedGame & { moves: ReviewedMove[] }): VNode {
  const { side, moves } = props;
  return (
    <div class="review-heading">
      <h2>{describeAccuracy(props, moves) ?? t("review-summary")}</h2>
      {side && playerOf(props, opponent(side)).face}
    </div>
  );
}

/** The moves that a finished review picks out. */
export function Summary({ moves, findings, remark, onSelect, ...linkedGame }: Props): VNode {
  const { moments, finest } = findings;
  const { firstMover, start } = layoutOf(linkedGame.game.variant);
  const accuracy = describeAccuracy(linkedGame, moves);
  const row = (title: string, listed: ReviewedMove[]): VNode | false =>
    listed.length > 0 && (
      <div class="summary-moves" role="group" aria-label={title}>
        <span class="summary-title" aria-hidden="true">
          {title}
        </span>
        {listed.map((move) => (
          <button key={move.ply} type="button" onClick={() => onSelect(move)}>
            {nameMove(linkedGame, move.ply)} {move.mark && <Badge mark={move.mark} />}
          </button>
        ))}
      </div>
    );
  return (
    <section class="review-summary card" aria-label={t("review-summary")}>
      {remark && <p>{remark}</p>}
      <div class="summary-players">
        {[firstMover, opponent(firstMover)].map((color) => (
          <ReviewedPlayer key={color} {...linkedGame} moves={moves} color={color} />
        ))}
      </div>
      {row(t("review-moments"), moments)}
      {row(t("review-finest", { who: linkedGame.side ? "you" : "" }), finest ? [finest] : [])}
      {linkedGame.game.fen === start && (
        <BookExit {...linkedGame} moves={moves} onSelect={onSelect} />
      )}
      {accuracy && (
        <details class="review-note">
          <summary>{t("review-accuracy-how")}</summary>
          {t("review-accuracy-method")}
        </details>
      )}
    </section>
  );
}
