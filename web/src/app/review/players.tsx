// Who played the reviewed game.
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import type { LinkedGame } from "../../model/links/review";
import { markedMoves, type ReviewedMove } from "../../model/review/reviewedMoves";
import type { Color } from "../../model/rules";
import { type Player, PlayerBar } from "../../widgets/game/PlayerBar";
import { Face } from "../../widgets/opponents/Face";
import { levelNamed, opponentTitle } from "../../widgets/opponents/words";
import { MarkCounts } from "./Badge";

export function playerOf({ side, names, level, result }: LinkedGame, color: Color): Player {
  if (color === side) return { name: t("you") };
  const name = names?.[color] ?? t("color", { color });
  const computer = (side && level) ?? levelNamed(name);
  if (!computer) return { name };
  const isDecided = result !== undefined && result !== "draw";
  const mood = result === color ? "pleased" : "beaten";
  return {
    name: opponentTitle(computer),
    face: <Face level={computer} mood={isDecided ? mood : undefined} />,
  };
}

interface Props extends LinkedGame {
  moves: ReviewedMove[];
  color: Color;
}

/** A player, with how many of each mark they earned. */
export function ReviewedPlayer({ moves, color, ...linked }: Props): VNode {
  const control = <MarkCounts moves={markedMoves(moves, color)} />;
  const player = { ...playerOf(linked, color), control };
  return <PlayerBar color={color} player={player} captured={0} toMove={false} turned={false} />;
}
