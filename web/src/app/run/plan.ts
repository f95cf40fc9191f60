import { findPuzzles } from "../../model/puzzles/packs";
import type { Puzzle } from "../../model/puzzles/puzzle";
import type { Variant } from "../../model/rules";

/** More than anybody solves in the time. */
const PUZZLES = 50;

const EASIEST = 450;
const STEP = 40;

/** The puzzles of a run, from easy upwards. They rise alike for everybody, so scores compare. */
export async function planRun(variant: Variant, seed: string): Promise<Puzzle[]> {
  const difficulties = Array.from({ length: PUZZLES }, (_, index) => EASIEST + STEP * index);
  const puzzles = await findPuzzles(variant, difficulties, seed);
  return puzzles.toSorted((a, b) => (a.mined?.difficulty ?? 0) - (b.mined?.difficulty ?? 0));
}
