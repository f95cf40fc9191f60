import type { VNode } from "preact";
import { t } from "../../base/i18n";
import type { BestLine } from "../../generated/engine";
import { describeProven } from "../../model/engine/words";

/** A line of the engine or of the opening book. Its score is for White. */
type Line = Pick<BestLine, "hundredths" | "moves"> & Partial<BestLine>;

const SHOWN_PLIES = 12;

export function Score({ line: { hundredths, winsIn, proven } }: { line: Line }): VNode {
  if (proven && !proven.winner) {
    const words = describeProven(proven);
    return (
      <span class="score score-draws" role="img" aria-label={words} title={words}>
        =
      </span>
    );
  }
  const color = hundredths < 0 ? "black" : "white";
  const sign = hundredths < 0 ? "−" : hundredths > 0 ? "+" : "";
  const men = (Math.abs(hundredths) / 100).toFixed(2);
  const words = winsIn
    ? t("analysis-wins-in", { color, moves: winsIn })
    : t(hundredths === 0 ? "analysis-level" : "analysis-leads", { color, men });
  return (
    <span
      class={`score score-${hundredths === 0 ? "draws" : color}`}
      role="img"
      aria-label={words}
      title={words}
    >
      {sign + (winsIn ? `#${winsIn}` : men)}
    </span>
  );
}

export function ScoredLine({ line }: { line: Line }): VNode {
  const [first, ...rest] = line.moves.slice(0, SHOWN_PLIES);
  return (
    // The key replaces the element when the line changes, which avoids a layout shift.
    <span key={`${line.hundredths} ${line.moves.join()}`}>
      <Score line={line} /> <strong>{first}</strong> {rest.join(" ")}
    </span>
  );
}
