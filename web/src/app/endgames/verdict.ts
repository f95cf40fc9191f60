// What a drill says about the present move, and the grade that it has earned.
import { t } from "../../base/i18n";
import { joinSentences } from "../../base/ui/sentences";
import type { Grade } from "../../model/player/drills";
import type { Message } from "../../widgets/exercise/Feedback";
import { gradeOf, hasHeldOut, isMistake } from "./progress";
import type { RoundControls } from "./useRound";
import { describeGoal, describeHeldOut, describeJudgement, describeSuccess } from "./words";

interface Words {
  /** The method, for when there is nothing else to say. */
  tip: string;
  hint: string;
  drawWarning: string | undefined;
}

export interface Verdict extends Message {
  grade?: Grade;
}

export function verdictOf(controls: RoundControls, { tip, hint, drawWarning }: Words): Verdict {
  const { game, standing, isJudged, error, aided } = controls;
  if (error) return { tone: "mistake", detail: t(`endgames-${error}`) };
  if (!game || !standing) return { detail: tip };
  const { goal, judgement } = standing;
  const grade = gradeOf(goal, game, aided);
  if (isJudged && standing.done) {
    const detail = describeSuccess(goal, game, aided);
    return { tone: "done", title: t(`endgames-done-${goal.kind}`), grade, detail };
  }
  if (isJudged && isMistake(standing))
    return { tone: "mistake", detail: describeJudgement(standing, game) };
  if (hasHeldOut(standing, game)) {
    const detail = hint || describeHeldOut(standing, game, aided);
    return { tone: "done", title: t("endgames-done-last"), grade, detail };
  }
  const title = describeGoal(goal);
  if (hint) return { tone: "hint", title, detail: hint };
  if (judgement?.kind !== "keeps") return { title, detail: tip };
  const detail = joinSentences(describeJudgement(standing, game), drawWarning);
  return { tone: judgement.cost === 0 ? "good" : "slow", title, detail };
}
