import "./today.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { Icon } from "../../base/ui/Icon";
import { joinSentences } from "../../base/ui/sentences";
import { setup } from "../../model/player/setup";
import { levelStep, yieldsToStudy } from "../../model/progress/levelStep";
import { studyStep } from "../../model/progress/mistakes";
import { latestGame, logEntryOf } from "../../model/progress/recentGames";
import { resultKey, resultsOf } from "../../model/progress/results";
import { dailyUrl, daysInARow, dueMistakeCount, isDailyDone } from "../../model/puzzles/daily";
import type { Variant } from "../../model/rules";
import { type Advice, levelAdvice } from "./advice";
import { ReviewBacklog } from "./ReviewBacklog";
import { studyAdvice } from "./studyAdvice";

function adviceFor(variant: Variant): Advice {
  const latest = latestGame(variant);
  if (latest && !latest.isOver) {
    const href = pageUrl("play", { game: latest.id });
    return { label: t("step-resume"), why: t("step-why-resume"), href };
  }
  const results = resultsOf(variant);
  const { level, side } = setup.value;
  const step = levelStep(results) ?? { why: "first", level };
  const isLast = latest && resultKey(latest.saved) === results.at(-1)?.game;
  const logged = isLast && yieldsToStudy(step) && logEntryOf(latest);
  const study = logged && studyStep(logged);
  // Only a lesson is advised here, because its advice ends once it is done. Advice to practise would
  // never end, and the daily practice is offered beside it anyway.
  if (study && study.kind === "lesson") return studyAdvice(variant, study);
  return levelAdvice(step, { variant, side });
}

function practiceAdvice(variant: Variant): Advice {
  const [due, days] = [dueMistakeCount(), daysInARow()];
  const state = due > 0 ? t("today-due", { count: due }) : t("today-waiting");
  return {
    label: t("today-practice"),
    why: joinSentences(
      isDailyDone() ? t("today-done") : state,
      days > 1 && t("today-days", { days }),
    ),
    href: dailyUrl(variant),
  };
}

/**
 * The player's next step and today's practice. They stay as first shown, since a review that ends
 * in the background must not change a link under the player's finger.
 */
export function Today({ variant }: { variant: Variant }): VNode {
  const shown = useShownAgain();
  const [step, practice] = useMemo(
    () => [adviceFor(variant), practiceAdvice(variant)] as const,
    [variant, shown],
  );
  return (
    <section class="today" aria-label={t("today")}>
      <Card advice={step} title={t("step-next", { step: step.label })} />
      <Card advice={practice} title={practice.label} />
      <ReviewBacklog key={shown} />
    </section>
  );
}

/** Changes when Back restores the page, or its tab comes into view again. */
function useShownAgain(): number {
  const [times, setTimes] = useState(0);
  useEffect(() => {
    const onChange = (): void => setTimes((before) => before + Number(!document.hidden));
    document.addEventListener("visibilitychange", onChange);
    return () => document.removeEventListener("visibilitychange", onChange);
  }, []);
  return times;
}

function Card({ advice, title }: { advice: Advice; title: string }): VNode {
  return (
    <a class="card" href={advice.href} onClick={advice.onFollow}>
      <strong>{title}</strong>
      <small>{advice.why}</small>
      <Icon name="forward" />
    </a>
  );
}
