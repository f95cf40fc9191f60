import type { ThemeStats } from "../../model/puzzles/themeStats";

/** Fewer tries at a theme say nothing about it. */
const MIN_TRIES = 3;

const SHOWN = 3;

/** The share solved, drawn towards a half while tries are few. */
function skillOf({ solved, tried }: ThemeStats): number {
  return (solved + 1) / (tried + 2);
}

/** A theme is strong if at least two in three of its puzzles were solved. Extremes come first. */
export function splitThemes(all: ThemeStats[]): Record<"strong" | "weak", ThemeStats[]> {
  const known = all
    .filter(({ tried }) => tried >= MIN_TRIES)
    .toSorted((a, b) => skillOf(a) - skillOf(b));
  const isStrong = ({ solved, tried }: ThemeStats): boolean => 3 * solved >= 2 * tried;
  return {
    strong: known.filter(isStrong).toReversed().slice(0, SHOWN),
    weak: known.filter((theme) => !isStrong(theme)).slice(0, SHOWN),
  };
}
