import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { lessonUrl } from "../../model/lessons/links";
import { cardKey, schedule } from "../../model/puzzles/schedule";
import { type Puzzle, themesOf } from "../../model/puzzles/puzzle";
import { topicName } from "../../model/review/topics";
import type { Attempt } from "./useAttempt";
import type { Mistake } from "./useMistake";
import { describeMistake } from "./words";

interface Props {
  attempt: Attempt;
  mistake: Mistake | undefined;
}

/** The topic to study after this puzzle, and its name. */
function lessonFor({ attempt, mistake }: Props): [string, string] | undefined {
  const { puzzle } = attempt.task;
  if (mistake) return mistake.topic && [mistake.topic, topicName(mistake.topic)];
  if (!puzzle.mined || attempt.outcome === "solved") return undefined;
  const [theme] = themesOf(puzzle);
  return theme ? [theme, t(`puzzle-theme-${theme}`)] : ["shot", topicName("shot")];
}

/** What there is to learn from a puzzle. It would give the answer away, so it waits for the end. */
export function Facts(props: Props): VNode {
  const { task, outcome } = props.attempt;
  const { variant, mined } = task.puzzle;
  const why = describeMistake(props.mistake);
  const lesson = lessonFor(props);
  return (
    <div class="puzzle-facts">
      {why && <p class="puzzle-why">{why}</p>}
      {themesOf(task.puzzle).map((theme) => (
        <p key={theme}>
          <strong>{t(`puzzle-theme-${theme}`)}</strong> {t(`puzzle-theme-${theme}-about`)}
        </p>
      ))}
      {lesson && (
        <a href={lessonUrl(variant, lesson[0])}>{t("puzzle-lesson", { name: lesson[1] })}</a>
      )}
      {mined && <p>{t("puzzle-difficulty", { difficulty: String(mined.difficulty) })}</p>}
      {outcome === "solved" && <NextTry puzzle={task.puzzle} />}
      {outcome === "helped" && <p>{t("puzzle-helped")}</p>}
      {outcome === "failed" && <p>{t("puzzle-comes-back")}</p>}
      {task.source === "daily" && <p>{t("puzzle-tomorrow")}</p>}
    </div>
  );
}

/** When a puzzle that has been solved comes back, if it is one of those that do. */
function NextTry({ puzzle }: { puzzle: Puzzle }): VNode | null {
  const { cards, learnt } = schedule.value;
  const card = cards.find((it) => cardKey(it.puzzle) === cardKey(puzzle));
  if (!card) return cardKey(puzzle) in learnt ? <p>{t("puzzle-learnt")}</p> : null;
  const days = Math.max(1, Math.round((card.due - Date.now()) / 86_400_000));
  return <p>{t("puzzle-next-try", { days })}</p>;
}
