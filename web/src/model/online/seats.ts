// The seats that this device holds.
import * as v from "valibot";
import { COLORS, type Ending, VARIANTS } from "../rules";
import { collection, stored } from "../../base/storage";
import { gamePath } from "../server/api";
import type { Side } from "../server/protocol";

const Color = v.picklist(COLORS);
const OfferKind = v.picklist(["draw", "takeback", "rematch"]);
const Player = v.nullable(v.object({ name: v.nullable(v.string()) }));

/** A move that the server has not acknowledged yet. */
const UnsentMove = v.object({ ply: v.number(), move: v.string(), seq: v.number() });

export type UnsentMove = v.InferOutput<typeof UnsentMove>;

/** An action that the server has not acknowledged yet. */
const QueuedAction = v.union([
  v.object({ type: v.picklist(["resign", "abort", "claim"]) }),
  v.object({ type: v.picklist(["offer", "accept", "decline"]), kind: OfferKind, seq: v.number() }),
]);

export type QueuedAction = v.InferOutput<typeof QueuedAction>;

/** The fields that version 2 added, which a seat of version 1 lacks. */
const Details = v.object({
  white: Player,
  black: Player,
  clock: v.nullable(v.object({ base: v.number(), increment: v.number() })),
  times: v.nullable(v.object({ white: v.number(), black: v.number(), running: v.nullable(Color) })),
  offers: v.array(v.object({ kind: OfferKind, side: Color })),
  /** What the server allows this seat to do. */
  allowed: v.array(v.string()),
  rematch: v.nullable(v.string()),
  days: v.nullish(v.number()),
  tournament: v.nullish(v.object({ id: v.string(), name: v.string(), round: v.number() })),
});

/** The game as it was last seen, for the home page and for a reload with no connection. */
const LastSeen = v.object({
  seq: v.number(),
  variant: v.picklist(VARIANTS),
  fen: v.string(),
  moves: v.array(v.string()),
  status: v.string(),
  reason: v.nullable(v.string()),
  paired: v.boolean(),
  opponent: v.optional(v.string()),
  details: v.optional(Details),
});

const Seat = v.object({
  token: v.string(),
  side: Color,
  updated: v.number(),
  game: v.optional(LastSeen),
  unsent: v.optional(UnsentMove),
  /** Sent in order, after `unsent`. */
  queue: v.optional(v.array(QueuedAction)),
  /** What happened while the game was not in view. It stays until the player has seen it. */
  news: v.optional(v.picklist(["begun", "clock", "rematch", "rematch-offer"])),
  /** The action that reached the server too late. It too stays until the player has seen it. */
  dropped: v.optional(v.picklist(["move", "resign", "abort", "claim", "offer", "accept"])),
  /** A tombstone: the seat stays until its game is ended and it is removed from the cookie. */
  deleted: v.optional(v.boolean()),
});

export type Seat = v.InferOutput<typeof Seat>;

/**
 * The suffix of the key of a second seat in one game, which a player gets by opening that seat's
 * private link.
 */
const SECOND_SEAT_SUFFIX = "~";

/** By the game's id. Version 2 only added optional fields. */
export const seats = collection("seat", Seat, [(data) => data]);

/** The idempotency key of each join request that has had no response, by the game's id. */
export const pendingJoins = collection("joining", v.string());

export const nickname = stored("nickname", v.string(), "");

export function gameIdOf(key: string): string {
  return key.replace(SECOND_SEAT_SUFFIX, "");
}

export function seatKeysOf(id: string): string[] {
  return [id, id + SECOND_SEAT_SUFFIX];
}

export function findSeatKey(id: string, token: string | undefined): string | undefined {
  return token && seatKeysOf(id).find((key) => getSeat(key)?.token === token);
}

export function getSeat(key: string): Seat | undefined {
  return seats.all.peek().get(key);
}

/** Does nothing if the seat is gone. */
export function changeSeat(key: string, change: (seat: Seat) => Partial<Seat>): void {
  seats.update(key, (seat) => seat && { ...seat, ...change(seat) });
}

/** Stores a seat, unless this device has it already, and returns its key. */
export function saveSeat(
  id: string,
  side: Side,
  token: string,
  news?: Seat["news"],
  isSecond: boolean = false,
): string {
  const key = findSeatKey(id, token) ?? (isSecond || getSeat(id) ? id + SECOND_SEAT_SUFFIX : id);
  seats.update(key, (seat) => seat ?? { token, side, updated: Date.now(), news });
  return key;
}

/**
 * The address that opens a seat on this device. It includes the token unless the seat is the game's
 * first and is safely in storage.
 */
export function seatPath(id: string, token: string | undefined): string {
  const needsNoToken = !token || (getSeat(id)?.token === token && seats.isSaved(id));
  return needsNoToken ? gamePath(id) : `${gamePath(id)}#seat=${token}`;
}

/** A rematch that has not been fetched yet may be an old one, which the player has deleted. */
export function isUncheckedRematch(seat: Seat): boolean {
  return !seat.game && seat.news === "rematch";
}

export function onlineEndingOf(game: {
  status: string;
  reason: string | null;
}): Ending | undefined {
  if (!game.reason) return undefined;
  const winner = COLORS.find((color) => color === game.status);
  return { winner, reason: game.status === "aborted" ? "aborted" : game.reason };
}
