import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Icon } from "../../base/ui/Icon";
import type { DailySession } from "../../model/puzzles/dailySession";

const ICONS = { solved: "check", helped: "hint", failed: "close", skipped: "draw" } as const;

/** How far along the practice is: a dot for each puzzle and one for the endgame, with its result. */
export function Steps({ session: { steps, at, drill } }: { session: DailySession }): VNode {
  const results = [...steps.map((step) => step.outcome), drill];
  const label = t("daily-step", { step: Math.min(at + 1, results.length), steps: results.length });
  return (
    <div class="daily-steps" role="img" aria-label={label}>
      {results.map((result, index) => (
        <span key={index} data-result={result} data-current={(index === at && !drill) || undefined}>
          {result ? <Icon name={ICONS[result]} /> : index + 1}
        </span>
      ))}
    </div>
  );
}
