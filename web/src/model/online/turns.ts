import { readPosition } from "../rules";
import { gameIdOf, type Seat, seatPath, seats } from "./seats";

export function isOwnTurn({ game, side, unsent, queue, deleted }: Seat): boolean {
  if (game?.status !== "playing" || unsent || deleted) return false;
  if (queue?.some(({ type }) => type === "resign" || type === "abort")) return false;
  // The sides alternate, so the game need not be replayed.
  try {
    return (readPosition(game.variant, game.fen).turn === side) === (game.moves.length % 2 === 0);
  } catch {
    // An imported file may hold any text as the position.
    return false;
  }
}

/** The online games in which it is the player's move, the one that has waited longest first. */
export function gamesToMove(): { id: string; href: string }[] {
  return [...seats.all.value]
    .filter(([, seat]) => isOwnTurn(seat))
    .toSorted(([, a], [, b]) => a.updated - b.updated)
    .map(([key, { token }]) => ({ id: gameIdOf(key), href: seatPath(gameIdOf(key), token) }));
}
