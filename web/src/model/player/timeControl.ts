// Clocks and thinking times, as an address or a form gives them.

/** In seconds. */
export interface TimeControl {
  base: number;
  increment: number;
}

/** The usual clocks: minutes each, plus seconds a move. */
export const CLOCKS = ["none", "3+2", "5+3", "10+5", "15+10"] as const;

/** These are the server's limits too, so any clock serves for any kind of game. */
export const CLOCK_LIMITS = { minutes: 1440, increment: 3600 };

/** How long the top level may be told to think about a move, in seconds. */
export const THINK_LIMITS = { min: 0.1, max: 60 };

/** What it takes when it is told nothing, and has no clock. */
export const USUAL_THINK = 1;

/** A plain decimal number, also in the full-width digits of a Japanese keyboard, or else NaN. */
function readNumber(text: string): number {
  const plain = text.normalize("NFKC").replace("。", ".").trim();
  return /^(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}

/** The clock with these two numbers, if they can be read and are within the limits. */
export function timeControlOf(minutes: string, seconds: string): TimeControl | undefined {
  const [base, increment] = [Math.round(readNumber(minutes) * 60), readNumber(seconds)];
  const isBase = base >= 1 && base <= CLOCK_LIMITS.minutes * 60;
  const isIncrement = Number.isInteger(increment) && increment <= CLOCK_LIMITS.increment;
  return isBase && isIncrement ? { base, increment } : undefined;
}

/** Reads `5+3`, `0.5+0` or `10`. Returns `undefined` for `none`, as for any other text. */
export function timeControl(clock: string): TimeControl | undefined {
  // A `+` that was typed into an address arrives as a space.
  const parts = clock
    .normalize("NFKC")
    .trim()
    .split(/\s*\+\s*|\s+/);
  const [minutes = "", seconds = "0"] = parts;
  return parts.length <= 2 ? timeControlOf(minutes, seconds) : undefined;
}

/** Two decimals of a minute are enough to give back the same whole second. */
export function formatClock({ base, increment }: TimeControl): string {
  return `${Number((base / 60).toFixed(2))}+${increment}`;
}

/** Reads a thinking time in seconds, if it is within the limits. */
export function thinkingTime(text: string): number | undefined {
  const seconds = readNumber(text);
  return seconds >= THINK_LIMITS.min && seconds <= THINK_LIMITS.max ? seconds : undefined;
}
