import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Puzzle, Theme } from "../../model/puzzles/puzzle";
import { exerciseOf } from "../../model/worksheet/puzzles";
import { AddToWorksheet } from "../../widgets/worksheet/AddToWorksheet";

/** Puts the puzzle that is on the screen on the worksheet. */
export function WorksheetLinks({
  puzzle,
  theme,
}: {
  puzzle: Puzzle;
  theme: Theme | undefined;
}): VNode | null {
  const exercise = useMemo(() => exerciseOf(puzzle), [puzzle]);
  return exercise ? <AddToWorksheet exercise={exercise} theme={theme} /> : null;
}
