import { queryChoice } from "../../model/links/query";
import { replay } from "../../model/rules";
import type { GameAtAddress } from "./address";

/** Plays the query's `move`, which was made on the home page's board. Throws `BadAddress`. */
export function withFirstMove(opened: GameAtAddress, query: URLSearchParams): GameAtAddress {
  const { game } = opened;
  const isDrawn = game.moves.length > 0 && !game.chosen;
  if (!query.has("move") || query.has("game") || isDrawn) return opened;
  const legal = replay(game).position.routes.map((route) => route.full);
  const move = queryChoice(query, "move", legal);
  if (!move) return opened;
  const clock = game.clock && { ...game.clock, spent: [...game.clock.spent, 0] };
  return { ...opened, game: { ...game, moves: [...game.moves, move], clock } };
}
