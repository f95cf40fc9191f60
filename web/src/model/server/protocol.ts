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
 * The days allowed for each move, instead of a clock.
 */
days?: number | null, 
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
 * The days allowed for each move, instead of a clock.
 */
days?: number | null, 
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
paired: boolean, 
/**
 * The days allowed for each move.
 */
days: number | null, 
/**
 * In a rematch, the points of all its players' games in a row. This one counts once it is over.
 */
score: Score | null, tournament: InTournament | null, 
/**
 * The milliseconds left for the side to move to make its first move, in a tournament.
 */
no_show: number | null, };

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
allowed?: Allowed, 
/**
 * Present unless the game's `no_show` is now null.
 */
no_show?: number, } | { "type": "seat", side: Side, } | { "type": "presence", white: Presence, black: Presence, } | { "type": "pong", 
/**
 * Present while the clocks stand because the database cannot be written.
 */
paused?: boolean, } | { "type": "error", 
/**
 * The `type` of the refused message, if it could be read.
 */
request: string | null, error: ErrorDetail, };

export type Outcome = "white" | "black" | "draw" | "none";

export type Score = { white: number, black: number, };

export type InTournament = { id: string, name: string, round: number, };

export type Challenge = { id: string, variant: Variant, clock: TimeControl | null, days: number | null, 
/**
 * The challenger's nickname.
 */
name: string | null, };

export type Challenges = { challenges: Array<Challenge>, 
/**
 * How many pages are playing, waiting or watching.
 */
online: number, };

export type Features = { 
/**
 * The `applicationServerKey` for a push subscription, in Base64url. Null if push is turned off.
 */
push_key: string | null, 
/**
 * Null if copies are turned off.
 */
copies: CopyLimits | null, };

export type CopyLimits = { max_bytes: number, 
/**
 * A copy that is not used for this many days is deleted.
 */
keep_days: number, };

export type Token = { token: string, };

export type CopyVersion = { 
/**
 * The copy's `ETag`, without its quotes.
 */
version: string, };

export type NewSubscription = { endpoint: string, keys: SubscriptionKeys, 
/**
 * A language code, which comes back in each notification.
 */
language?: string, };

export type SubscriptionKeys = { p256dh: string, auth: string, };

export type Unsubscription = { endpoint: string, };

export type System = "swiss" | "round-robin" | "arena";

export type NewTournament = { name: string, system: System, 
/**
 * The most rounds. By default it follows from the number of players.
 */
rounds?: number | null, 
/**
 * How long an arena pairs players. The default is 30.
 */
minutes?: number | null, variant?: string | null, 
/**
 * Untimed by default.
 */
clock?: TimeControl | null, 
/**
 * The days allowed for each move, instead of a clock.
 */
days?: number | null, 
/**
 * Whether each pairing is two games, with the sides swapped.
 */
double?: boolean | null, 
/**
 * The position that every game starts from.
 */
fen?: string | null, 
/**
 * Positions to start from, such as those of ballots. Each round takes the next.
 */
fens?: Array<string> | null, 
/**
 * The seconds that a player has for their first move. The default is 180, or 60 in an arena.
 */
no_show?: number | null, 
/**
 * With this, each round after the first starts by itself, so many seconds after the one before.
 */
round_break?: number | null, };

export type NewPlayer = { name: string, };

export type NewRound = { 
/**
 * From 1.
 */
round: number, };

export type TournamentAction = { "type": "pair", white: number, black: number, } | { "type": "unpair", player: number, } | { "type": "set_result", board: number, result: Outcome, } | { "type": "rename", player: number, name: string, } | { "type": "pause", player: number, } | { "type": "resume", player: number, } | { "type": "remove", player: number, } | { "type": "set_entry", open: boolean, } | { "type": "set_round_break", seconds: number | null, } | { "type": "end" };

export type TournamentRequest = { "type": "watch", games: string[], } | { "type": "ping" };

export type TournamentCreated = { id: string, 
/**
 * The organiser's secret.
 */
token: string, };

export type Entered = { player: number, 
/**
 * With a number added, if another player had it.
 */
name: string, 
/**
 * The player's secret. It is also the token of their seat in each of their games.
 */
token: string, };

export type TournamentStatus = "open" | "playing" | "finished";

export type Attendance = "present" | "paused" | "removed";

export type TieBreak = "buchholz" | "sonneborn_berger" | "wins";

export type TournamentSummary = { id: string, name: string, system: System, variant: Variant, clock: TimeControl | null, days: number | null, double: boolean, 
/**
 * How many starting positions the organiser gave. With 0, games begin as usual.
 */
positions: number, no_show: number, round_break: number | null, 
/**
 * An arena's length.
 */
minutes: number | null, status: TournamentStatus, entry_open: boolean, 
/**
 * The latest round that has started, or 0.
 */
round: number, 
/**
 * Whether a game of that round is still to finish.
 */
round_in_play: boolean, 
/**
 * How many rounds there will be with the present players.
 */
planned_rounds: number, 
/**
 * The pairings that the organiser has made for the next round, as White and Black.
 */
reserved: Array<[number, number]>, 
/**
 * The Unix milliseconds at which the next round starts by itself.
 */
next_round_at: number | null, 
/**
 * The Unix milliseconds at which an arena stops pairing.
 */
ends_at: number | null, 
/**
 * What decides between equal points, in order.
 */
tie_breaks: Array<TieBreak>, };

export type TournamentView = { 
/**
 * An arena has one round.
 */
rounds: Array<Array<PairingView>>, 
/**
 * Best first.
 */
standings: Array<Standing>, id: string, name: string, system: System, variant: Variant, clock: TimeControl | null, days: number | null, double: boolean, 
/**
 * How many starting positions the organiser gave. With 0, games begin as usual.
 */
positions: number, no_show: number, round_break: number | null, 
/**
 * An arena's length.
 */
minutes: number | null, status: TournamentStatus, entry_open: boolean, 
/**
 * The latest round that has started, or 0.
 */
round: number, 
/**
 * Whether a game of that round is still to finish.
 */
round_in_play: boolean, 
/**
 * How many rounds there will be with the present players.
 */
planned_rounds: number, 
/**
 * The pairings that the organiser has made for the next round, as White and Black.
 */
reserved: Array<[number, number]>, 
/**
 * The Unix milliseconds at which the next round starts by itself.
 */
next_round_at: number | null, 
/**
 * The Unix milliseconds at which an arena stops pairing.
 */
ends_at: number | null, 
/**
 * What decides between equal points, in order.
 */
tie_breaks: Array<TieBreak>, };

export type PairingView = { 
/**
 * Counts from 1, through the whole tournament.
 */
board: number, round: number, white: number, 
/**
 * Null in a bye.
 */
black: number | null, game: string | null, 
/**
 * Null while the game is being played.
 */
result: Outcome | null, 
/**
 * Whether the loser did not come.
 */
forfeit: boolean, 
/**
 * Whether the organiser set the result.
 */
adjudicated: boolean, };

export type Standing = { player: number, name: string, 
/**
 * Players who are equal in every tie-break share it. A removed player has none.
 */
rank: number | null, points: number, 
/**
 * In the order of the tournament's `tie_breaks`.
 */
tie_breaks: Array<number>, 
/**
 * Results against an opponent, so without byes.
 */
games: number, attendance: Attendance, };

export type Place = { 
/**
 * The tournament's name.
 */
name: string, status: TournamentStatus, 
/**
 * Null for the organiser.
 */
player: number | null, 
/**
 * The game that the player is in.
 */
game: GameSeat | null, };

export type GameSeat = { id: string, side: Side, };

export type BoardView = { game: string, 
/**
 * The number of moves played.
 */
ply: number, fen: string, last_move: string | null, status: Status, times: Times | null, };

export type TournamentPush = { "type": "tournament", 
/**
 * The server's time, in Unix milliseconds.
 */
now: number, tournament: TournamentView, } | { "type": "changes", summary: TournamentSummary, pairings: Array<PairingView>, standings: Array<Standing>, } | { "type": "board", board: BoardView, };
