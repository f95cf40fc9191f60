import { queryChoice } from "../../model/links/query";
import { readPosition } from "../../model/rules";
import type { GameAtAddress } from "./address";

/** Plays the query's `move`, which was made on the home page's board. Throws `BadAddress`. */
export function withFirstMove(opened: GameAtAddress, query: URLSearchParams): GameAtAddress {
  const { game } = opened;
  if (!query.has("move") || query.has("game") || game.moves.length > 0) return opened;
  const legal = readPosition(game.variant, game.fen).routes.map((route) => route.full);
  const move = queryChoice(query, "move", legal);
  if (!move) return opened;
  const clock = game.clock && { ...game.clock, spent: [0] };
  return { ...opened, game: { ...game, moves: [move], clock } };
}
