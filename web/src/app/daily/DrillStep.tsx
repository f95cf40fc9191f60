import type { VNode } from "preact";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { type DailySession, finishDrill } from "../../model/puzzles/dailySession";
import { Feedback } from "../../widgets/exercise/Feedback";
import { Poster } from "../../widgets/exercise/Poster";
import { TitleRow } from "../../widgets/exercise/TitleRow";
import { useFocusOnPoster } from "../../widgets/exercise/useFocusOnPoster";
import { BoardLayout } from "../../widgets/layout/BoardLayout";
import { Puzzles } from "./Puzzles";
import { Steps } from "./Steps";

/** Leads to the drills' page, which chooses the drill and leads back here. */
export function DrillStep({ session }: { session: DailySession }): VNode {
  const href = pageUrl("endgames", { variant: session.variant, daily: "1" });
  useFocusOnPoster();
  return (
    <BoardLayout
      class="practice puzzle-screen"
      title={<TitleRow title={t("daily")} note={t(`variant-${session.variant}`)} />}
      board={
        <Poster icon="crown" headline={t("daily-drill")}>
          <Steps session={session} />
        </Poster>
      }
      sentence={<Feedback detail={t("daily-drill-about")} />}
      controls={
        <>
          <Button label={t("daily-drill-skip")} onClick={() => finishDrill("skipped")} />
          <Button look="primary" icon="forward" label={t("daily-drill-start")} href={href} />
        </>
      }
      panel={<Puzzles session={session} />}
    />
  );
}
