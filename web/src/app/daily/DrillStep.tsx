import type { VNode } from "preact";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { type DailySession, finishDrill } from "../../model/puzzles/dailySession";
import { Screen } from "../../widgets/puzzle/Screen";
import { Steps } from "./Steps";

/** Leads to the drills' page, which chooses the drill and leads back here. */
export function DrillStep({ session }: { session: DailySession }): VNode {
  const href = pageUrl("endgames", { variant: session.variant, daily: "1" });
  return (
    <Screen title={t("daily-drill")}>
      <Steps session={session} />
      <p>{t("daily-drill-about")}</p>
      <Button look="primary" icon="forward" label={t("daily-drill-start")} href={href} />
      <Button label={t("daily-drill-skip")} onClick={() => finishDrill("skipped")} />
    </Screen>
  );
}
