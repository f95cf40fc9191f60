import type { VNode } from "preact";
import { t } from "../../base/i18n";
import type { PuzzleTask } from "../../model/puzzles/attempts";
import { statsOf } from "../../model/puzzles/stats";

/** Above the board: which puzzle this is, and the player's rating in its variant. */
export function TitleBar({
  task,
  change,
}: {
  task: PuzzleTask;
  change: number | undefined;
}): VNode {
  const { variant, mined, mistake } = task.puzzle;
  return (
    <div class="player puzzle-bar">
      <h1>
        {t(`puzzle-source-${mined ? task.source : mistake ? "mistake" : "game"}`)}
        <small>{t(`variant-${variant}`)}</small>
      </h1>
      <p class="puzzle-rating">
        <small>{t("puzzle-rating")}</small>
        <strong>{statsOf(variant).rating}</strong>
        {change !== undefined && change !== 0 && (
          <span data-lost={change < 0 || undefined}>
            {change < 0 ? `−${-change}` : `+${change}`}
          </span>
        )}
      </p>
    </div>
  );
}
