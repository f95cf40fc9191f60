import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import type { PuzzleTask } from "../../model/puzzles/attempts";
import { type Puzzle, puzzleKey } from "../../model/puzzles/puzzle";
import { Solver } from "../../widgets/puzzle/Solver";
import { TitleRow } from "../../widgets/exercise/TitleRow";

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
  const back = { label: t("run-to-result"), href: pageUrl("run", { variant: puzzle.variant }) };
  const bar = <TitleRow title={t("run-missed-one", { number, count })} back={back} />;
  const nextLabel = number === count ? t("run-to-result") : undefined;
  return <Solver task={task} bar={bar} nextLabel={nextLabel} onNext={onNext} />;
}
