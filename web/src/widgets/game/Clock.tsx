import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { classes } from "../../base/ui/classes";
import { durationText } from "../../base/ui/durationText";

export interface ClockState {
  /** Milliseconds. */
  left: number;
  /** While it runs: the `performance.now()` at which it showed `left`. */
  since?: number | undefined;
  /** Whether the game allows days for a move. */
  byDays?: boolean;
}

const HOUR_MS = 3_600_000;

/** In a game of days, the time in days and hours, until the last hour. */
export function daysText(left: number): string | undefined {
  const hours = Math.floor(left / HOUR_MS);
  return hours < 1
    ? undefined
    : t("clock-days", { days: Math.floor(hours / 24), hours: hours % 24 });
}

export const LOW_TIME_MS = 10_000;

export function timeShown({ left, since }: ClockState): number {
  return since === undefined ? left : left - (performance.now() - since);
}

/** `4:59`, with hours if there are any, and with tenths when time is short. */
export function clockText(left: number): string {
  const tenths = Math.floor(Math.max(0, left) / 100);
  const text = durationText(Math.floor(tenths / 10));
  return left < LOW_TIME_MS ? `${text}.${tenths % 10}` : text;
}

export function Clock({ left, since, byDays }: ClockState): VNode {
  const [, redraw] = useState(0);
  const shown = timeShown({ left, since });
  useEffect(() => {
    if (since === undefined || shown <= 0) return undefined;
    const untilNextDigit = shown % (shown < LOW_TIME_MS ? 100 : 1000);
    const timer = setTimeout(() => redraw(performance.now()), untilNextDigit + 1);
    return () => clearTimeout(timer);
  });
  return (
    <span
      class={classes(
        "clock",
        since !== undefined && "clock-running",
        shown < LOW_TIME_MS && "clock-low",
      )}
      role="timer"
    >
      {(byDays && daysText(shown)) || clockText(shown)}
    </span>
  );
}
