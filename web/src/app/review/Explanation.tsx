import type { VNode } from "preact";
import type { Demo, DemoPlayer } from "../../widgets/coach/demo";
import { LessonLink } from "../../widgets/coach/LessonLink";
import { who } from "../../widgets/coach/words";
import { t } from "../../base/i18n";
import type { Route } from "../../model/rules";
import { Button } from "../../base/ui/Button";
import { bestLine, bothMoves, hasRefutation, playedLine } from "./lines";
import type { LinkedGame } from "../../model/links/review";
import type { ReviewedMove } from "../../model/review/reviewedMoves";
import { topicOf } from "../../model/review/topics";
import { percent } from "../../base/ui/percent";
import type { Disclosure } from "./scene";
import { describeFault, reasonIsAnswer } from "./words";

interface Props extends LinkedGame {
  played: Route;
  move: ReviewedMove;
  disclosure: Disclosure;
  demoPlayer: DemoPlayer;
  onRetry: () => void;
  onAnswer: () => void;
  /** The button that goes on from here, once the answer is known. */
  next: VNode | undefined;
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

/** Explains a marked move or a slip, with buttons to try again and to play the lines. */
export function Explanation(props: Props): VNode {
  const { game, side, played, move, disclosure, demoPlayer } = props;
  const { variant } = game;
  const open = disclosure !== "hidden";
  const chanceDrop = {
    who: who(move.color, side),
    before: percent(move.before),
    after: percent(move.after),
  };
  const play = (demo: Demo): void =>
    demoPlayer.show(open ? { ...demo, choices: bothMoves(variant, played, move) } : demo);
  const showPlayed = (): void => play(playedLine(variant, played, move, side));
  return (
    <>
      <p class="review-reason">{describeFault(props, move, open)}</p>
      {open ? (
        <div key="open" class="button-row">
          <LineButton look="bad" move={played.text} onClick={showPlayed} />
          <LineButton
            look="good"
            move={move.best[0] ?? ""}
            onClick={() => play(bestLine(variant, played, move))}
          />
          {props.next}
        </div>
      ) : (
        <div key="hidden" class="button-row">
          <Button look="primary" label={t("review-retry")} onClick={props.onRetry} />
          {hasRefutation(move) && <Button label={t("review-show-why")} onClick={showPlayed} />}
          <Button label={t("review-retry-answer")} onClick={props.onAnswer} />
        </div>
      )}
      <p class="review-note review-facts">
        <span>{t("review-fall", chanceDrop)}</span>
        {(open || !reasonIsAnswer(move)) && (
          <LessonLink variant={variant} topic={topicOf(move.reason)} />
        )}
      </p>
    </>
  );
}
