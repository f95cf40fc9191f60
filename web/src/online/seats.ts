// The seats that this device holds.
import * as v from "valibot";
import { COLORS, type Ending, opponent, VARIANTS } from "../rules";
import { collection, stored } from "../storage";
import { gamePath } from "./api";
import type { GameView, Side } from "./protocol";

/** A move that the server has not acknowledged yet. */
const Unsent = v.object({ ply: v.number(), move: v.string(), seq: v.number() });

export type Unsent = v.InferOutput<typeof Unsent>;

/** The game as it was last seen, for the list on the home page. */
const Glimpse = v.object({
  seq: v.number(),
  variant: v.picklist(VARIANTS),
  fen: v.string(),
  moves: v.array(v.string()),
  status: v.string(),
  reason: v.nullable(v.string()),
  paired: v.boolean(),
  opponent: v.optional(v.string()),
});

const Seat = v.object({
  token: v.string(),
  side: v.picklist(COLORS),
  updated: v.number(),
  game: v.optional(Glimpse),
  unsent: v.optional(Unsent),
});

export type Seat = v.InferOutput<typeof Seat>;

/** By the game's id. */
export const seats = collection("seat", Seat);

/** The key of each request to join that has had no answer, by the game's id. */
export const joining = collection("joining", v.string());

export const nickname = stored("nickname", v.string(), "");

export function seatIn(id: string): Seat | undefined {
  return seats.all.peek().get(id);
}

/** Keeps a seat, unless this device has one in that game already. */
export function keepSeat(id: string, side: Side, token: string): void {
  seats.update(id, (seat) => seat ?? { token, side, updated: Date.now() });
}

/** A game's address for this device. On one that could not store it, the address holds the seat. */
export function ownPath(id: string): string {
  const token = seats.isKept(id) ? undefined : seatIn(id)?.token;
  return token ? `${gamePath(id)}#seat=${token}` : gamePath(id);
}

export function rememberGame(view: GameView): void {
  const { id, seq, variant, start, moves, status, reason, paired, rematch } = view;
  const seat = seatIn(id);
  if (!seat || seat.game?.seq === seq) return;
  const name = view[opponent(seat.side)]?.name ?? undefined;
  const game = { seq, variant, fen: start, moves, status, reason, paired, opponent: name };
  seats.update(id, (now) => now && { ...now, game, updated: Date.now() });
  if (rematch) keepSeat(rematch, opponent(seat.side), seat.token);
}

export function endingOf(game: { status: string; reason: string | null }): Ending | undefined {
  if (!game.reason) return undefined;
  const winner = COLORS.find((color) => color === game.status);
  return { winner, reason: game.status === "aborted" ? "aborted" : game.reason };
}
