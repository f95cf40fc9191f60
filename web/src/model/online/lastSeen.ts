// Stores each game as the server last showed it, and reads it back.
import { type Game, type Line, opponent, replay } from "../rules";
import type { GameView, Permission, Status } from "../server/protocol";
import { changeSeat, saveSeat, seatKeysOf, type Seat, getSeat, type UnsentMove } from "./seats";

/** A game's state from the server, less its position, which the page derives from the moves. */
export type GameSnapshot = Omit<GameView, "fen">;

/** Saves the game with each of its seats. `isOpen` means that it comes from the game's own page. */
export function saveLastSeen(view: GameSnapshot, isOpen: boolean = false): void {
  for (const key of seatKeysOf(view.id)) {
    const seat = getSeat(key);
    if (!seat || !shouldReplace(seat, view, isOpen)) continue;
    changeSeat(key, (now) => ({
      game: lastSeen(view, now),
      updated: now.game?.seq === view.seq ? now.updated : Date.now(),
      news: isOpen && !document.hidden ? undefined : newsOf(view, now),
      ...resolveUnsentMove(view, now),
    }));
    if (view.rematch && !seat.game?.details?.rematch) {
      // A second seat stays the second, or two tabs that store at once could take the same key.
      saveSeat(view.rematch, opponent(seat.side), seat.token, "rematch", key !== view.id);
    }
  }
}

/**
 * Whether `view` should replace the stored game. An older one is normally a late HTTP response, but
 * on the game's own page it means that the host restored a backup.
 */
function shouldReplace({ game, unsent }: Seat, view: GameSnapshot, isOpen: boolean): boolean {
  if (!game) return true;
  if (view.seq === game.seq) return !game.details || unsent !== undefined;
  return view.seq > game.seq || isOpen;
}

function lastSeen(view: GameSnapshot, { side }: Seat): Seat["game"] {
  const { seq, variant, start, moves, status, reason, paired } = view;
  const { white, black, clock, times, offers, rematch, days, tournament } = view;
  const allowed = view.allowed[side];
  const details = { white, black, clock, times, offers, allowed, rematch, days, tournament };
  const name = view[opponent(side)]?.name ?? undefined;
  return { seq, variant, fen: start, moves, status, reason, paired, opponent: name, details };
}

function newsOf(view: GameSnapshot, { game, side, news }: Seat): Seat["news"] {
  const before = game?.details;
  if (view.reason) {
    const hasOpponentOffer = (offers: GameSnapshot["offers"] = []): boolean =>
      offers.some((it) => it.side !== side);
    if (!hasOpponentOffer(view.offers)) return undefined;
    return game?.reason && hasOpponentOffer(before?.offers) ? news : "rematch-offer";
  }
  if (view.clock && view.times?.running === side)
    return before?.times?.running === side ? news : "clock";
  if (game?.status === "waiting" && view.status === "playing") return "begun";
  return news === "clock" ? undefined : news;
}

/** Clears the unsent move once the game has gone past it, and records if it was not played. */
function resolveUnsentMove(view: GameSnapshot, { unsent, dropped }: Seat): Partial<Seat> {
  // A second tab may still be receiving events from before the move.
  if (!unsent || view.seq < unsent.seq) return {};
  if (unsent.ply === view.moves.length && !view.reason) return {};
  return { unsent: undefined, dropped: wasPlayed(view, unsent) ? dropped : "move" };
}

function wasPlayed({ variant, start, moves }: GameSnapshot, { ply, move }: UnsentMove): boolean {
  if (moves.length <= ply) return false;
  // One capture can be written in several ways, so the positions are compared.
  const before = replay({ variant, fen: start, moves: moves.slice(0, ply) }).position;
  const after = replay({ variant, fen: start, moves: moves.slice(0, ply + 1) }).position;
  return before.routes.find((route) => route.full === move)?.after === after.fen;
}

/** The game with its unsent move, unless a takeback that this device missed has made it illegal. */
export function replayWithUnsent(line: Line, unsent: UnsentMove | undefined): Game {
  const game = replay(line);
  const isLegal = unsent && game.position.routes.some((route) => route.full === unsent.move);
  return isLegal ? replay({ ...line, moves: [...line.moves, unsent.move] }) : game;
}

/** The game as it was stored, to show while the server cannot be reached. */
export function storedSnapshot(id: string, { game, side }: Seat): GameSnapshot | undefined {
  if (!game) return undefined;
  const { seq, variant, fen, moves, reason, paired } = game;
  const other = game.status === "waiting" ? null : { name: game.opponent ?? null };
  const { allowed, ...details } = game.details ?? {
    white: side === "white" ? { name: null } : other,
    black: side === "black" ? { name: null } : other,
    clock: null,
    times: null,
    offers: [],
    allowed: [],
    rematch: null,
  };
  return {
    id,
    seq,
    variant,
    start: fen,
    moves,
    reason,
    paired,
    ...details,
    days: game.details?.days ?? null,
    tournament: game.details?.tournament ?? null,
    status: game.status as Status,
    allowed: { white: [], black: [], [side]: allowed as Permission[] },
    answer: null,
    said: null,
    score: null,
    no_show: null,
  };
}
