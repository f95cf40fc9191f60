import type { VNode } from "preact";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { dailyUrl } from "../../model/puzzles/daily";
import type { Variant } from "../../model/rules";

/** Links to the other pages of puzzles. */
export function OtherPractice({ variant }: { variant: Variant }): VNode {
  return (
    <div class="puzzle-others">
      <a class="card" href={dailyUrl(variant)}>
        <strong>{t("daily")}</strong>
        <small>{t("daily-about")}</small>
      </a>
      <a class="card" href={pageUrl("run", { variant })}>
        <strong>{t("run")}</strong>
        <small>{t("run-about")}</small>
      </a>
    </div>
  );
}
