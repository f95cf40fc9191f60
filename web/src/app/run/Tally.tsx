import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Icon } from "../../base/ui/Icon";
import { missedIn, type Run, scoreOf } from "../../model/puzzles/run";
import { Figures } from "../../widgets/puzzle/Standing";

/** The run so far: its score beside the best, and a mark for each of its first `count` puzzles. */
export function Tally({ run, count }: { run: Run; count: number }): VNode {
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
        {Array.from({ length: count }, (_, index) => {
          const isSolved = run.results[index];
          return (
            <li key={index} data-solved={isSolved?.toString()}>
              {isSolved === undefined ? index + 1 : <Icon name={isSolved ? "check" : "close"} />}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
