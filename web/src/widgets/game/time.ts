// Spoken and audible clock readings.
import { useEffect } from "preact/hooks";
import { t } from "../../base/i18n";
import { type Color, COLORS } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { playSound } from "../../base/ui/sound";
import { type ClockState, daysText, LOW_TIME_MS, timeShown } from "./Clock";

type Clocks = Record<Color, ClockState | undefined>;

const WARNINGS_MS = [30_000, LOW_TIME_MS];

function describeTime(color: Color, left: number): string {
  const seconds = Math.floor(Math.max(0, left) / 1000);
  return t("said-time", { color, minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}

export function describeClocks(clocks: Clocks): string {
  return COLORS.flatMap((color) => {
    const clock = clocks[color];
    if (!clock) return [];
    const time = clock.byDays && daysText(timeShown(clock));
    return time ? t("said-days", { color, time }) : describeTime(color, timeShown(clock));
  }).join(" ");
}

/**
 * Announces and beeps as the viewer's clock runs low. With no `side`, it does so for both clocks.
 */
export function useTimeWarning(clocks: Clocks, side: Color | undefined): void {
  const color = (side ? [side] : COLORS).find((it) => clocks[it]?.since !== undefined);
  const clock = color && clocks[color];
  useEffect(() => {
    if (!clock) return undefined;
    const warn = (left: number): void => {
      announce(describeTime(color, left));
      playSound("notify");
    };
    const now = timeShown(clock);
    const ahead = WARNINGS_MS.filter((left) => left < now);
    const timers = ahead.map((left) => setTimeout(() => warn(left), now - left));
    return () => timers.forEach(clearTimeout);
  }, [color, clock?.since]);
}
