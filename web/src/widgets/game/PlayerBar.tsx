import "./players.css";
import type { ComponentChildren, VNode } from "preact";
import { PieceIcon } from "../board/shapes";
import { t } from "../../base/i18n";
import { type Color, opponent } from "../../model/rules";
import { classes } from "../../base/ui/classes";
import { Clock, type ClockState } from "./Clock";

export interface Player {
  name: string;
  /** Given for the computer. */
  level?: number;
  /** Shown before the name. */
  face?: ComponentChildren;
  /** Shown after the name. */
  note?: ComponentChildren;
  /** Shown at the end of the bar, where nothing can move it. */
  control?: ComponentChildren;
  clock?: ClockState | undefined;
}

interface Props {
  color: Color;
  player: Player;
  captured: number;
  toMove: boolean;
  /** Faces a player on the far side of the device. */
  turned: boolean;
}

export function PlayerBar({ color, player, captured, toMove, turned }: Props): VNode {
  return (
    <div
      class={classes("player", turned && "player-turned")}
      role="group"
      aria-label={t("color", { color })}
    >
      {player.face && <span class="player-face">{player.face}</span>}
      <PieceIcon color={color} />
      <span class="player-name">{player.name}</span>
      {captured > 0 && (
        <span
          class="captured"
          role="img"
          aria-label={t("captured", { count: captured })}
          title={t("captured", { count: captured })}
        >
          <PieceIcon color={opponent(color)} />×{captured}
        </span>
      )}
      <span class="player-note">{player.note}</span>
      {toMove && <span class="player-turn">{t("to-move")}</span>}
      {player.control}
      {player.clock && <Clock {...player.clock} />}
    </div>
  );
}
