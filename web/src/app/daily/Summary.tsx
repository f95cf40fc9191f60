import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pagePath, pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { dayOf, daysInARow } from "../../model/puzzles/daily";
import type { DailySession } from "../../model/puzzles/dailySession";
import { retryUrl } from "../../model/puzzles/links";
import { retryQueue } from "../../model/puzzles/queue";
import { statsOf } from "../../model/puzzles/stats";
import { Screen } from "../../widgets/puzzle/Screen";
import { Steps } from "./Steps";

const DATE_CHECK_MS = 5000;

/** One timer until midnight would be late after the device has slept. */
function useToday(): number {
  const [today, setToday] = useState(() => dayOf());
  useEffect(() => {
    const timer = setInterval(() => setToday(dayOf()), DATE_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return today;
}

interface Props {
  session: DailySession;
  /** Begins the next practice, once the date has changed. */
  onNewDay: () => void;
}

export function Summary({ session, onNewDay }: Props): VNode {
  const { variant, steps, drill, day } = session;
  const today = Math.max(useToday(), dayOf());
  const isNewDay = today > day;
  const days = daysInARow(today);
  const tally = (some: typeof steps): { solved: number; count: number } => ({
    solved: some.filter((step) => step.outcome === "solved").length,
    count: some.length,
  });
  const mistakes = tally(steps.filter((step) => step.task.puzzle.mistake));
  const waiting = retryQueue().length;
  return (
    <Screen title={t("daily-done")}>
      <Steps session={session} />
      <div class="card puzzle-score">
        <p>
          <strong>{t("daily-streak", { days })}</strong>
          {t(isNewDay ? "daily-new-day" : "daily-come-back")}
        </p>
        <ul>
          <li>{t("daily-solved", tally(steps))}</li>
          {mistakes.count > 0 && <li>{t("daily-mistakes", mistakes)}</li>}
          {drill === "solved" && <li>{t("daily-drill-solved")}</li>}
          <li>{t("daily-rating", { rating: String(statsOf(variant).rating) })}</li>
        </ul>
      </div>
      {isNewDay ? (
        <Button look="primary" icon="forward" label={t("daily-start")} onClick={onNewDay} />
      ) : (
        <Button look="primary" icon="play" label={t("daily-play")} href={pagePath("home")} />
      )}
      {waiting > 0 ? (
        <Button label={t("puzzle-mode-queue", { waiting })} href={retryUrl()} />
      ) : (
        <Button label={t("puzzle-to-rated")} href={pageUrl("puzzles", { variant })} />
      )}
    </Screen>
  );
}
