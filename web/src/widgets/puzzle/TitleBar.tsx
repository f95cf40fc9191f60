import type { VNode } from "preact";
import { t } from "../../base/i18n";
import type { PuzzleTask } from "../../model/puzzles/attempts";
import { statsOf } from "../../model/puzzles/stats";
import { TitleRow } from "../exercise/TitleRow";

interface Props {
  task: PuzzleTask;
  change: number | undefined;
}

/** Which puzzle this is, and the player's rating in its variant. */
export function TitleBar({ task, change }: Props): VNode {
  const { variant, mined, mistake } = task.puzzle;
  return (
    <TitleRow
      title={t(`puzzle-source-${mined ? task.source : mistake ? "mistake" : "game"}`)}
      note={t(`variant-${variant}`)}
    >
      <p key={change} class="puzzle-rating">
        <small>{t("puzzle-rating")}</small>
        <strong>{statsOf(variant).rating}</strong>
        {change !== undefined && change !== 0 && (
          <span class={change < 0 ? "chip" : "chip chip-primary"}>
            {change < 0 ? `−${-change}` : `+${change}`}
          </span>
        )}
      </p>
    </TitleRow>
  );
}
