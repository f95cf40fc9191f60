import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { pageUrl, SETUP_HASH } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { useAsync } from "../../base/ui/useAsync";
import type { LocalGame } from "../../model/player/games";
import { type LevelStep, levelStep, yieldsToStudy } from "../../model/progress/levelStep";
import { outcomeOf, recordResult, resultKey, resultsOf } from "../../model/progress/results";
import type { Ending, Game } from "../../model/rules";
import { type Advice, levelAdvice } from "../../widgets/progress/advice";
import { Face } from "../../widgets/opponents/Face";
import { playAgainQuery } from "./address";
import type { Computer } from "./useComputer";

interface Props {
  saved: LocalGame;
  game: Game;
  ending: Ending;
  computer: Computer;
  /** Told the step for `NextStepButton`, and `undefined` while there is none. */
  onAdvice: (advice: Advice | undefined) => void;
}

function stepAfter({ saved, ending, computer: { side, level } }: Props): LevelStep {
  const results = resultsOf(saved.variant);
  const index = results.findIndex(({ game }) => game === resultKey(saved));
  const outcome = outcomeOf(ending, side);
  // After an undo the record keeps the first ending, which is not the one on the board.
  const step = results[index]?.outcome === outcome && levelStep(results.slice(0, index + 1));
  if (step) return step;
  if (outcome !== "won") return { why: outcome, level };
  return { why: saved.aided ? "aided" : "uncounted", level };
}

/**
 * Records and reviews a game that has ended, and says what to do next. The sentence and the button
 * have their room from the start, and once the button leads somewhere it never changes.
 */
export function NextStep(props: Props): VNode {
  const { saved, game, ending, computer } = props;
  useLayoutEffect(() => recordResult(saved, ending), []);
  const code = useAsync(() => import("./BackgroundReview"), []);
  const [percentage, setPercentage] = useState(0);
  const [review, setReview] = useState<{ study: Advice | undefined }>();

  const step = stepAfter(props);
  const awaitsReview = yieldsToStudy(step) && game.moves.length > 0 && !code.failed;
  const playOn = levelAdvice(step, playAgainQuery(saved));
  const advice = awaitsReview ? review && (review.study ?? playOn) : playOn;
  useEffect(() => {
    if (awaitsReview && advice) announce(advice.why);
  }, [advice?.why]);
  useLayoutEffect(() => {
    props.onAdvice(advice);
    return () => props.onAdvice(undefined);
  }, [advice?.why]);

  const why = advice?.why ?? t("step-reviewing", { percentage });
  return (
    <>
      {/* The key makes a new element, so that a change of text is not a layout shift. */}
      <p key={why} class="next-step" aria-busy={!advice}>
        {advice === playOn && step.why === "up" && <Face level={step.level} />}
        {why}
      </p>
      {code.value && (
        <code.value.BackgroundReview
          game={game}
          side={computer.side}
          onProgress={setPercentage}
          onDone={(study) => setReview((first) => first ?? { study })}
        />
      )}
    </>
  );
}

export function NextStepButton({ advice }: { advice: Advice | undefined }): VNode {
  return (
    <Button
      look="primary"
      label={advice?.label ?? t("step-waiting")}
      href={advice?.href ?? ""}
      disabled={!advice}
      onClick={advice?.onFollow}
    />
  );
}

/** Offers the same game again or, if the next step is that already, the choice of opponents. */
export function OtherGameButton(props: { saved: LocalGame; advice: Advice | undefined }): VNode {
  const again = pageUrl("play", playAgainQuery(props.saved));
  if (props.advice?.href !== again)
    return <Button look="tool" icon="play" label={t("play-again")} href={again} />;
  const choices = pageUrl("home", { mode: "computer", variant: props.saved.variant }) + SETUP_HASH;
  return <Button look="tool" icon="computer" label={t("change-opponent")} href={choices} />;
}
