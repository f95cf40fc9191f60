import type { VNode } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { pageUrl } from "../../base/address/pages";
import { PlayInPlaceContext } from "../../base/address/playInPlace";
import { t } from "../../base/i18n";
import { warmUp } from "../../model/engine";
import { opponent, type Position, readPosition, type Route } from "../../model/rules";
import { afterShowing } from "../../widgets/board/animation";
import { Board } from "../../widgets/board/Board";
import { opponentName } from "../../widgets/opponents/words";
import { type NewGame, queryOf } from "./newGame";

/** What the board does: it takes the first move, unless that is not the player's to make. */
function roleOf({ mode, side, ballot }: NewGame): "online" | "ballot" | "second" | "move" {
  if (mode === "online") return "online";
  if (ballot !== "none") return "ballot";
  return side === "second" ? "second" : "move";
}

export function describeBoardRole(game: NewGame): string {
  const role = roleOf(game);
  if (role === "second") return t("home-board-second", { name: opponentName(game.level) });
  if (role === "online") return t(game.anyone ? "home-board-anyone" : "home-board-friend");
  if (role === "ballot") return t("home-board-ballot");
  return t(game.side === "random" ? "home-board-random" : "home-board-move");
}

interface Props {
  game: NewGame;
  position: Position;
  /** Called for a tap when the first move is not the player's. */
  onTap: () => void;
}

/** A board on which the first move starts the game. */
export function StartBoard({ game, position, onTap }: Props): VNode {
  const play = useContext(PlayInPlaceContext);
  const [played, setPlayed] = useState<{ route: Route; position: Position }>();
  const isPrepared = useRef(false);
  const takesMove = roleOf(game) === "move" && !played;

  // Only a touch of the board shows that the game's code and the engine will be needed.
  const prepare = (): void => {
    if (!takesMove || isPrepared.current) return;
    isPrepared.current = true;
    play?.preload();
    if (game.mode === "computer") warmUp(game.variant);
  };
  const move = (route: Route): void => {
    setPlayed({ route, position: readPosition(game.variant, route.after) });
    const query = { ...queryOf({ ...game, side: "first" }), move: route.full };
    play?.open(pageUrl("play", query), afterShowing(route, 0));
  };
  return (
    <div onFocusIn={prepare} onPointerUp={prepare}>
      <Board
        lateGrid
        position={played?.position ?? position}
        bottom={game.side === "second" ? opponent(position.turn) : position.turn}
        lastMove={played?.route ?? game.opening?.routes.at(-1)}
        onMove={takesMove ? move : undefined}
        onSquare={played ? undefined : onTap}
      />
    </div>
  );
}
