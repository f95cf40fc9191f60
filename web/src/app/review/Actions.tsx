import { Fragment, type VNode } from "preact";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import type { LinkedGame } from "../../model/links/review";
import type { Color } from "../../model/rules";
import type { Demo } from "../../widgets/coach/demo";
import type { Findings } from "./findings";
import { bestLine, bothMoves, hasRefutation, playedLine } from "./lines";
import type { ReviewView } from "./useReviewView";

interface Props extends LinkedGame {
  /** Given once the review is finished. */
  findings: Findings | undefined;
  view: ReviewView;
}

/** Plays one of the two lines. Its icon is the arrow that the line's first move has on the board. */
function LineButton(props: { look: "bad" | "good"; move: string; onClick: () => void }): VNode {
  return (
    <button type="button" class="button button-plain line-button" onClick={props.onClick}>
      <svg viewBox="0 0 24 12" data-look={props.look} aria-hidden="true">
        <path d="M2 6h13" />
        <polygon points="15,1 24,6 15,11" />
      </svg>
      {t(props.look === "bad" ? "review-played" : "review-better")} <span>{props.move}</span>
    </button>
  );
}

function SummaryActions({ findings, view }: Props): VNode {
  const { moments = [] } = findings ?? {};
  const [first] = moments;
  return (
    <>
      {findings && !first ? (
        <Button key="new" look="primary" label={t("review-new-game")} href={pageUrl("home", {})} />
      ) : (
        <Button
          look="primary"
          label={t("review-study", { count: moments.length })}
          disabled={!first}
          onClick={() => first && view.study(first)}
        />
      )}
      <Button label={t("review-from-start")} onClick={() => view.show(1)} />
    </>
  );
}

/**
 * The row of buttons under the sentence, with the one that goes on first. The keys make each set of
 * buttons new elements, so that none is seen to move.
 */
export function Actions(props: Props): VNode {
  const { game, side, findings, view } = props;
  const { variant, routes } = game;
  const { chosen, ply, move, disclosure, retry, demoPlayer } = view;
  if (chosen === undefined) return <SummaryActions {...props} />;

  const following = findings?.moments.find((it) => it.ply > ply);
  const next = (
    <Button
      look="primary"
      label={t(following ? "review-next-moment" : "review-to-summary")}
      onClick={() => (following ? view.study(following) : view.show(undefined))}
    />
  );
  const playOn = (fen: string, color: Color, disabled: boolean = false): VNode => (
    <Button
      label={t("review-play-on")}
      href={pageUrl("play", { variant, fen, side: color })}
      disabled={disabled}
    />
  );
  const played = routes[ply - 1];
  if (!played || !move || !disclosure) {
    const { fen, turn, routes: legal } = view.scene.position;
    return (
      <Fragment key="unmarked">
        {next}
        {playOn(fen, side ?? turn, legal.length === 0)}
      </Fragment>
    );
  }

  const { attempt } = retry;
  if (attempt?.outcome === "solved" && attempt.tried)
    return (
      <Fragment key="solved">
        {next}
        <Button label={t("review-retry-leave")} onClick={view.showAnswer} />
        {playOn(attempt.tried.after, attempt.tried.color)}
      </Fragment>
    );
  const open = disclosure !== "hidden";
  const play = (demo: Demo): void =>
    demoPlayer.show(open ? { ...demo, choices: bothMoves(variant, played, move) } : demo);
  const showPlayed = (): void => play(playedLine(variant, played, move, side));
  if (open && !attempt)
    return (
      <Fragment key="open">
        {next}
        <LineButton look="bad" move={played.text} onClick={showPlayed} />
        <LineButton
          look="good"
          move={move.best[0] ?? ""}
          onClick={() => play(bestLine(variant, played, move))}
        />
      </Fragment>
    );
  return (
    <Fragment key="hidden">
      <Button
        look="primary"
        label={t("review-retry")}
        disabled={attempt !== undefined && attempt.outcome !== "failed"}
        onClick={() => retry.start(move)}
      />
      {attempt ? (
        <Button label={t("review-retry-leave")} onClick={retry.leave} />
      ) : (
        <Button label={t("review-show-why")} disabled={!hasRefutation(move)} onClick={showPlayed} />
      )}
      <Button label={t("review-retry-answer")} onClick={view.showAnswer} />
    </Fragment>
  );
}
