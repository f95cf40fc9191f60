import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { classes } from "../../base/ui/classes";
import { percent } from "../../base/ui/percent";
import type { LinkedGame } from "../../model/links/review";
import { fallOf, type ReviewedMove } from "../../model/review/reviewedMoves";
import { topicOf } from "../../model/review/topics";
import type { Route } from "../../model/rules";
import { LessonLink } from "../../widgets/coach/LessonLink";
import { who } from "../../widgets/coach/words";
import { Sentence } from "../../widgets/layout/Sentence";
import type { Findings } from "./findings";
import { Progress } from "./Progress";
import type { ReviewView } from "./useReviewView";
import { describeFault, reasonIsAnswer } from "./words";

/** A fall of this much has a mark, unless the game is nearly decided. */
const MARKED_FALL = 0.065;

/** A reason of more characters than this needs smaller type in a narrow column. */
const LONG_REASON = 110;

interface Props extends LinkedGame {
  moves: ReviewedMove[];
  /** Given once the review is finished. */
  findings: Findings | undefined;
  view: ReviewView;
}

function describeUnmarked(played: Route, move: ReviewedMove, isFinest: boolean): string {
  const { after, alternative = after } = move;
  if (isFinest)
    return t("review-finest-why", { after: percent(after), alternative: percent(alternative) });
  if (move.forced) return t("review-forced");
  if (move.best[0] === played.text) return t("review-best");
  return t(fallOf(move) >= MARKED_FALL ? "review-decided" : "review-fine");
}

function Reason({ text, outcome }: { text: string; outcome?: string | undefined }): VNode {
  return (
    <p class={classes("review-reason", text.length > LONG_REASON && "long")} data-outcome={outcome}>
      <Sentence text={text} />
    </p>
  );
}

/** What the review says of the move on the board, or of the player's try at a better one. */
export function MoveSentence({ moves, findings, view, ...linked }: Props): VNode {
  const { routes, variant } = linked.game;
  const { ply, move, disclosure, retry } = view;
  const played = routes[ply - 1];
  if (retry.attempt) return <Reason text={retry.attempt.text} outcome={retry.attempt.outcome} />;
  if (!findings && !move) return <Progress moves={moves} total={routes.length} />;
  const provisional = move?.provisional && <span>{t("review-provisional")}</span>;
  if (!played || !move || !disclosure)
    return (
      <>
        {played && move && (
          <Reason text={describeUnmarked(played, move, move === findings?.finest)} />
        )}
        <p class="review-note">{provisional || t("review-guide")}</p>
      </>
    );
  const open = disclosure !== "hidden";
  const fall = {
    who: who(move.color, linked.side),
    before: percent(move.before),
    after: percent(move.after),
  };
  return (
    <>
      <Reason text={describeFault(linked, move, open)} />
      <p class="review-note review-facts">
        {provisional || <span>{t("review-fall", fall)}</span>}
        {(open || !reasonIsAnswer(move)) && (
          <LessonLink short variant={variant} topic={topicOf(move.reason)} />
        )}
      </p>
    </>
  );
}
