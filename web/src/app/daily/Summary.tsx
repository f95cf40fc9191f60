import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pagePath, pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { dayOf, daysInARow } from "../../model/puzzles/daily";
import { type DailySession, takeFinish } from "../../model/puzzles/dailySession";
import { retryUrl } from "../../model/puzzles/links";
import { retryQueue } from "../../model/puzzles/queue";
import { statsOf } from "../../model/puzzles/stats";
import { Feedback } from "../../widgets/exercise/Feedback";
import { Poster } from "../../widgets/exercise/Poster";
import { TitleRow } from "../../widgets/exercise/TitleRow";
import { useFocusOnPoster } from "../../widgets/exercise/useFocusOnPoster";
import { BoardLayout } from "../../widgets/layout/BoardLayout";
import { Celebration } from "../../widgets/moments/Celebration";
import { Puzzles } from "./Puzzles";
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
  const [isFresh] = useState(takeFinish);
  useFocusOnPoster();
  return (
    <BoardLayout
      class="practice puzzle-screen"
      title={<TitleRow title={t("daily")} note={t(`variant-${variant}`)} />}
      board={
        <Poster
          class="puzzle-score"
          icon="calendar"
          headline={t("daily-streak", { days })}
          isReward
        >
          <Steps session={session} />
          <ul>
            <li>{t("daily-solved", tally(steps))}</li>
            {mistakes.count > 0 && <li>{t("daily-mistakes", mistakes)}</li>}
            {drill === "solved" && <li>{t("daily-drill-solved")}</li>}
            <li>{t("daily-rating", { rating: String(statsOf(variant).rating) })}</li>
          </ul>
        </Poster>
      }
      sentence={
        <Feedback
          tone="done"
          title={t("daily-done")}
          detail={t(isNewDay ? "daily-new-day" : "daily-come-back")}
        />
      }
      controls={
        <>
          {waiting > 0 ? (
            <Button label={t("puzzle-mode-queue", { waiting })} href={retryUrl()} />
          ) : (
            <Button label={t("puzzle-to-rated")} href={pageUrl("puzzles", { variant })} />
          )}
          {isNewDay ? (
            <Button look="primary" label={t("daily-start")} onClick={onNewDay} />
          ) : (
            <Button look="primary" icon="play" label={t("daily-play")} href={pagePath("home")} />
          )}
        </>
      }
      panel={<Puzzles session={session} />}
    >
      {isFresh && <Celebration kind="win" />}
    </BoardLayout>
  );
}
