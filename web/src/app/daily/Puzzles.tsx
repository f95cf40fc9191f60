import type { VNode } from "preact";
import { t } from "../../base/i18n";
import type { DailySession } from "../../model/puzzles/dailySession";
import { puzzleUrl } from "../../model/puzzles/puzzleId";
import { PuzzleGallery } from "../../widgets/puzzle/PuzzleGallery";

/** The day's puzzles, to look at again. */
export function Puzzles({ session }: { session: DailySession }): VNode {
  const entries = session.steps.map(({ task: { puzzle }, outcome }, index) => ({
    puzzle,
    href: puzzleUrl(puzzle),
    label: t("daily-puzzle", { number: index + 1, outcome: outcome ?? "failed" }),
  }));
  return <PuzzleGallery title={t("daily-puzzles")} entries={entries} />;
}
