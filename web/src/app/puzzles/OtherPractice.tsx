import type { VNode } from "preact";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { dailyUrl } from "../../model/puzzles/daily";
import type { Variant } from "../../model/rules";

/** Links to the other pages of puzzles. */
export function OtherPractice({ variant }: { variant: Variant }): VNode {
  return (
    <div class="button-row puzzle-others">
      <Button icon="calendar" label={t("daily")} href={dailyUrl(variant)} />
      <Button icon="clock" label={t("run")} href={pageUrl("run", { variant })} />
    </div>
  );
}
