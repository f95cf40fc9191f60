// The places that this device holds in tournaments, as organiser, player or both.
import * as v from "valibot";
import { collection } from "../../base/storage";
import { saveSeat } from "../online/seats";
import { tournamentPath } from "../server/api";
import type { GameSeat } from "../server/protocol";

/** The seconds between two rounds that start by themselves. */
export const ROUND_BREAK = 45;

const StoredPlace = v.object({
  /** The tournament's name. */
  name: v.string(),
  /** When a token or a game was last added. */
  updated: v.number(),
  finished: v.optional(v.boolean()),
  /** The organiser's token. */
  organiser: v.optional(v.string()),
  player: v.optional(v.object({ number: v.number(), token: v.string() })),
  /** A request to join that has had no response. Sending it again gives the same place. */
  entering: v.optional(v.object({ name: v.string(), key: v.string() })),
  /** The latest game whose seat was stored. */
  game: v.optional(v.string()),
});

export type StoredPlace = v.InferOutput<typeof StoredPlace>;

/** By the tournament's id. */
export const places = collection("tournament", StoredPlace);

export function savePlace(id: string, name: string, change: Partial<StoredPlace>): void {
  places.update(id, (place) => ({ ...place, name, updated: Date.now(), ...change }));
}

/** The address that opens a place. It holds the token unless the place is safely in storage. */
export function placePath(id: string, token: string | undefined): string {
  return tournamentPath(id) + (!token || places.isSaved(id) ? "" : `#place=${token}`);
}

/** Does nothing if the place is gone. */
export function changePlace(id: string, change: Partial<StoredPlace>): void {
  places.update(id, (place) => place && { ...place, ...change });
}

/** Forgets a player's token, unless a newer one has been stored meanwhile. */
export function dropPlayer(id: string, token: string | undefined): void {
  places.update(id, (place) =>
    place && place.player?.token === token ? { ...place, player: undefined } : place,
  );
}

/** The latest first. */
export function listPlaces(): [string, StoredPlace][] {
  const held = [...places.all.value].filter(([, place]) => place.organiser ?? place.player);
  return held.toSorted(([, a], [, b]) => b.updated - a.updated);
}

export function unfinishedPlaces(): [string, StoredPlace][] {
  return listPlaces().filter(([, place]) => !place.finished);
}

/** Stores the seat of a game that has just begun, with the news that it has. */
export function takeSeat(id: string, game: GameSeat): void {
  const place = places.all.peek().get(id);
  if (!place?.player || place.game === game.id) return;
  saveSeat(game.id, game.side, place.player.token, "begun");
  changePlace(id, { game: game.id, updated: Date.now() });
}

/**
 * A token that either side has is kept. Of one player's two, the later is the one that still works.
 * A device never becomes another player.
 */
export function mergePlaces(own: StoredPlace, theirs: StoredPlace): StoredPlace {
  const [earlier, later] = theirs.updated > own.updated ? [own, theirs] : [theirs, own];
  const isOtherPlayer = own.player && own.player.number !== theirs.player?.number;
  return {
    ...later,
    finished: own.finished ?? theirs.finished,
    organiser: later.organiser ?? earlier.organiser,
    player: isOtherPlayer ? own.player : (later.player ?? earlier.player),
    entering: own.entering,
    game: own.game,
  };
}
