// How the player has done at each theme of puzzle, counting first tries only.
import * as v from "valibot";
import { collection } from "../../base/storage";
import type { Variant } from "../rules";
import { type Puzzle, type Theme, THEMES, themesOf } from "./puzzle";
import { Count } from "./stats";

const Tallies = v.record(v.string(), v.object({ tried: Count, solved: Count }));

type Tallies = v.InferOutput<typeof Tallies>;

export interface ThemeStats {
  theme: Theme;
  tried: number;
  /** Without a hint. */
  solved: number;
}

/** By variant, and then by theme. */
export const themeTallies = collection<Tallies>("puzzle-themes", Tallies);

/** The themes that the player has tried. Each has the message `puzzle-theme-THEME`. */
export function themeStatsOf(variant: Variant): ThemeStats[] {
  const tallies = themeTallies.all.value.get(variant) ?? {};
  return THEMES.flatMap((theme) => (tallies[theme]?.tried ? { theme, ...tallies[theme] } : []));
}

export function recordThemes(puzzle: Puzzle, isSolved: boolean): void {
  themeTallies.update(puzzle.variant, (before) =>
    themesOf(puzzle).reduce((tallies, theme) => {
      const { tried = 0, solved = 0 } = tallies?.[theme] ?? {};
      return { ...tallies, [theme]: { tried: tried + 1, solved: solved + Number(isSolved) } };
    }, before),
  );
}

/** Two tallies may count the same puzzles, so the larger is kept and they are not added. */
export function mergeTallies(own: Tallies, theirs: Tallies): Tallies {
  const larger = Object.entries(theirs).filter(([name, it]) => it.tried > (own[name]?.tried ?? 0));
  return { ...own, ...Object.fromEntries(larger) };
}
