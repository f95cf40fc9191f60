// Reads the clock and the thinking time from a page's address.
import { t } from "../../base/i18n";
import {
  CLOCK_LIMITS,
  formatClock,
  THINK_LIMITS,
  thinkingTime,
  timeControl,
} from "../player/timeControl";
import { BadAddress } from "./query";

/** `none` or a clock in its usual form, if the query has one. Throws `BadAddress`. */
export function queryClock(query: URLSearchParams): string | undefined {
  const value = query.get("clock") || undefined;
  if (value === undefined || value === "none") return value;
  const control = timeControl(value);
  if (control) return formatClock(control);
  const typed = value.slice(0, 40).replace(" ", "+");
  throw new BadAddress(t("bad-clock", { value: typed, ...CLOCK_LIMITS }));
}

/** `auto` or a number of seconds, if the query has one. Throws `BadAddress`. */
export function queryThink(query: URLSearchParams): number | "auto" | undefined {
  const value = query.get("think") || undefined;
  if (value === undefined || value === "auto") return value;
  const seconds = thinkingTime(value);
  if (seconds !== undefined) return seconds;
  throw new BadAddress(t("bad-think", { value: value.slice(0, 40), ...THINK_LIMITS }));
}
