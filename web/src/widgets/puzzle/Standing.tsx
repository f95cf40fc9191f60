import type { VNode } from "preact";
import { t } from "../../base/i18n";
import type { Puzzle } from "../../model/puzzles/puzzle";
import { statsOf } from "../../model/puzzles/stats";
import { sectionUrl } from "../rule-link/sections";

/** The tip on sacrifices is shown until the player has tried this many puzzles. */
const NOVICE_PUZZLES = 3;

/** Numbers side by side, each under its name. */
export function Figures({ figures }: { figures: [string, number][] }): VNode {
  return (
    <dl class="puzzle-figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What the panel shows while the puzzle is open: nothing that gives it away. */
export function Standing({ puzzle, isShot }: { puzzle: Puzzle; isShot: boolean }): VNode {
  const { rating, tried, streak = 0 } = statsOf(puzzle.variant);
  return (
    <div class="puzzle-standing">
      <Figures
        figures={[
          [t("puzzle-rating"), rating],
          [t("puzzle-streak"), streak],
          [t("puzzle-tried"), tried],
        ]}
      />
      {isShot && puzzle.mined && tried < NOVICE_PUZZLES ? (
        <p>
          {t("puzzle-tip")} <a href={sectionUrl("middle-game")}>{t("puzzle-tip-more")}</a>
        </p>
      ) : (
        <p>{t(`variant-${puzzle.variant}-about`)}</p>
      )}
    </div>
  );
}
