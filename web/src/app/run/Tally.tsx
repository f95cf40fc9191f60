import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Icon } from "../../base/ui/Icon";
import { missedIn, type Run, scoreOf } from "../../model/puzzles/run";
import { Figures } from "../../widgets/puzzle/Standing";

/** The run so far: its score beside the best, and a mark for each puzzle. */
export function Tally({ run }: { run: Run }): VNode {
  return (
    <div class="card run-tally">
      <Figures
        figures={[
          [t("run-tally-solved"), scoreOf(run)],
          [t("run-tally-missed"), missedIn(run).length],
          [t("run-tally-best"), Math.max(run.record, scoreOf(run))],
        ]}
      />
      <ol aria-hidden="true">
        {run.results.map((isSolved, index) => (
          <li key={index} data-solved={isSolved || undefined}>
            <Icon name={isSolved ? "check" : "close"} />
          </li>
        ))}
      </ol>
    </div>
  );
}
