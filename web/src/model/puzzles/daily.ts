// The days on which the daily practice was done. The practice itself is in dailySession.ts.
import * as v from "valibot";
import { pagePath, pageUrl } from "../../base/address/pages";
import { stored } from "../../base/storage";
import type { Variant } from "../rules";

export { dueMistakeCount } from "./mistakes";

/** A date, as the number of days since 1970. */
export const Day = v.pipe(v.number(), v.integer());

export const practiceDays = stored<number[]>("daily-days", v.array(Day), []);

/** The date on the device's calendar at `time`. */
export function dayOf(time: number = Date.now()): number {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
}

export function isDailyDone(): boolean {
  return practiceDays.value.includes(dayOf());
}

/** The days in a row up to `today`. They still count while only today's practice is missing. */
export function daysInARow(today: number = dayOf()): number {
  const days = new Set(practiceDays.value);
  const last = days.has(today) ? today : today - 1;
  let count = 0;
  while (days.has(last - count)) count += 1;
  return count;
}

export function mergeDays(own: number[], theirs: number[]): number[] {
  return [...new Set([...own, ...theirs])].toSorted((a, b) => a - b);
}

export function dailyUrl(variant?: Variant): string {
  return variant ? pageUrl("daily", { variant }) : pagePath("daily");
}
