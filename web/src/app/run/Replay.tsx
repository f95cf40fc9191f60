import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import type { PuzzleTask } from "../../model/puzzles/attempts";
import { type Puzzle, puzzleKey } from "../../model/puzzles/puzzle";
import { Solver } from "../../widgets/puzzle/Solver";

interface Props {
  puzzle: Puzzle;
  /** Its place among the missed puzzles, counted from 1. */
  number: number;
  count: number;
  onNext: () => void;
}

/** A puzzle that was missed in the run, with no clock. Like a shared puzzle, it is not rated. */
export function Replay({ puzzle, number, count, onNext }: Props): VNode {
  const task = useMemo((): PuzzleTask => ({ puzzle, source: "link" }), [puzzleKey(puzzle)]);
  const bar = (
    <div class="player puzzle-bar">
      <h1>{t("run-missed-one", { number, count })}</h1>
      <a href={pageUrl("run", { variant: puzzle.variant })}>{t("run-to-result")}</a>
    </div>
  );
  const nextLabel = number === count ? t("run-to-result") : undefined;
  return <Solver task={task} bar={bar} nextLabel={nextLabel} onNext={onNext} />;
}
