import type { VNode } from "preact";
import { t } from "../../base/i18n";
import type { LinkedGame } from "../../model/links/review";
import type { ReviewedMove } from "../../model/review/reviewedMoves";
import { Explanation } from "./Explanation";
import type { Findings } from "./findings";
import { Heading } from "./Heading";
import { Progress } from "./Progress";
import { ProvenResult } from "./ProvenResult";
import { UnmarkedMoveNote } from "./UnmarkedMoveNote";
import type { ReviewView } from "./useReviewView";

interface Props extends LinkedGame {
  moves: ReviewedMove[];
  /** Given once the review is finished. */
  findings: Findings | undefined;
  view: ReviewView;
}

/** What the review says of the move on the board. */
export function MoveCard({ moves, findings, view, ...linkedGame }: Props): VNode {
  const { routes } = linkedGame.game;
  const { ply, move, disclosure, retry } = view;
  const played = routes[ply - 1];
  const body = (): VNode => {
    if (!findings && !move) return <Progress moves={moves} total={routes.length} />;
    if (!played || !move || !disclosure)
      return <UnmarkedMoveNote played={played} move={move} isFinest={move === findings?.finest} />;
    return (
      <Explanation
        {...linkedGame}
        played={played}
        move={move}
        disclosure={disclosure}
        demoPlayer={view.demoPlayer}
        onRetry={() => retry.start(move)}
        onAnswer={view.showAnswer}
        next={view.next}
      />
    );
  };
  return (
    <>
      <Heading
        {...linkedGame}
        moves={moves}
        findings={findings}
        ply={ply}
        onSelect={view.study}
        onSummary={() => view.show(undefined)}
      />
      {retry.panel ?? body()}
      {!retry.panel && move && <ProvenResult move={move} />}
      {move?.provisional && <p class="review-note">{t("review-provisional")}</p>}
    </>
  );
}
