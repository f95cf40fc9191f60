// Generated from crates/server/src/protocol: UPDATE=1 cargo test -p naname-server

import type { Variant } from "../rules";

export type Side = "white" | "black";

export type TimeControl = { 
/**
 * Seconds that each side starts with.
 */
base: number, 
/**
 * Seconds added after each move.
 */
increment: number, };

export type OfferKind = "draw" | "takeback" | "rematch";

export type Phrase = "hello" | "nice_move" | "oops" | "one_moment" | "good_game" | "thanks";

export type SideChoice = "white" | "black" | "random";

export type NewGame = { variant?: string | null, 
/**
 * Random by default.
 */
side?: SideChoice | null, 
/**
 * Untimed by default.
 */
clock?: TimeControl | null, 
/**
 * The position to start from.
 */
fen?: string | null, 
/**
 * A nickname.
 */
name?: string | null, };

export type Join = { 
/**
 * A nickname.
 */
name?: string | null, };

export type Pairing = { variant?: string | null, 
/**
 * Untimed by default.
 */
clock?: TimeControl | null, 
/**
 * A nickname.
 */
name?: string | null, };

export type MoveRequest = { 
/**
 * The number of moves played so far.
 */
ply: number, move: string, 
/**
 * The game's `seq` when the move was chosen. A later takeback then refuses the move.
 */
seq?: number, };

export type Action = { "type": "move" } & MoveRequest | { "type": "resign" } | { "type": "abort" } | { "type": "claim" } | { "type": "offer", kind: OfferKind, 
/**
 * The game's `seq` when this was chosen, which makes it safe to send late or again.
 */
seq?: number, } | { "type": "accept", kind: OfferKind, 
/**
 * The game's `seq` when this was chosen, which makes it safe to send late or again.
 */
seq?: number, } | { "type": "decline", kind: OfferKind, 
/**
 * The game's `seq` when this was chosen, which makes it safe to send late or again.
 */
seq?: number, } | { "type": "say", phrase: Phrase, };

export type SocketRequest = { "type": "seat", token: string, } | { "type": "ping" };

export type Seated = { id: string, side: Side, 
/**
 * The seat's secret.
 */
token: string, };

export type Seats = { seats: Array<Seated>, };

export type Joined = { side: Side, 
/**
 * The seat's secret.
 */
token: string, };

export type Status = "waiting" | "playing" | "white" | "black" | "draw" | "aborted";

export type GameView = { id: string, 
/**
 * The number of the game's latest event.
 */
seq: number, variant: Variant, 
/**
 * The position in which the game began.
 */
start: string, 
/**
 * The position now.
 */
fen: string, moves: Array<string>, status: Status, 
/**
 * Why the game is over.
 */
reason: string | null, 
/**
 * Null while the seat is free.
 */
white: Player | null, 
/**
 * Null while the seat is free.
 */
black: Player | null, clock: TimeControl | null, times: Times | null, offers: Array<Offer>, 
/**
 * The latest answer to an offer.
 */
answer: Answer | null, allowed: Allowed, 
/**
 * The latest phrase.
 */
said: Said | null, 
/**
 * The id of the next game, in which the same tokens play the other sides.
 */
rematch: string | null, 
/**
 * Whether the game comes from "Play anyone".
 */
paired: boolean, };

export type Player = { name: string | null, };

export type Times = { white: number, black: number, running: Side | null, };

export type Offer = { kind: OfferKind, 
/**
 * Who made it.
 */
side: Side, };

export type Answer = { seq: number, kind: OfferKind, 
/**
 * Who made the offer.
 */
side: Side, accepted: boolean, 
/**
 * The number of moves that it took back.
 */
plies: number, };

export type Permission = "abort" | "resign" | "offer_draw" | "offer_takeback" | "offer_rematch" | "say";

export type Allowed = { white: Array<Permission>, black: Array<Permission>, };

export type Said = { seq: number, side: Side, phrase: Phrase, };

export type Presence = { connected: boolean, 
/**
 * Milliseconds until the opponent may claim the win, if that is in prospect.
 */
forfeit: number | null, };

export type ErrorDetail = { 
/**
 * A stable name, such as `capture_required`.
 */
code: string, 
/**
 * A sentence in English.
 */
message: string, };

export type ErrorBody = { error: ErrorDetail, };

export type Push = { "type": "game", game: GameView, } | { "type": "move", seq: number, 
/**
 * The number of moves before it.
 */
ply: number, move: string, times: Times | null, 
/**
 * Present if the move changed it.
 */
allowed?: Allowed, } | { "type": "seat", side: Side, } | { "type": "presence", white: Presence, black: Presence, } | { "type": "pong", 
/**
 * Present while the clocks stand because the database cannot be written.
 */
paused?: boolean, } | { "type": "error", 
/**
 * The `type` of the refused message, if it could be read.
 */
request: string | null, error: ErrorDetail, };
