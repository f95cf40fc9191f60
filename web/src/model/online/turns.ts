import * as v from "valibot";
import { readTabValue, writeTabValue } from "../../base/storage/tab";
import { readPosition } from "../rules";
import { openGameId } from "../server/api";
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

/** Makes this tab keep a challenge open while the player does something else on the site. */
export function holdChallenge(key: string): void {
  writeTabValue("challenge", key);
}

/** That challenge, for as long as it waits and its own page is not the one in view. */
export function heldChallenge(): { id: string; token: string; href: string } | undefined {
  const key = readTabValue("challenge", v.string()) ?? "";
  const [id, seat] = [gameIdOf(key), seats.all.value.get(key)];
  if (seat?.game?.status !== "waiting" || seat.deleted || id === openGameId()) return undefined;
  return { id, token: seat.token, href: seatPath(id, seat.token) };
}
