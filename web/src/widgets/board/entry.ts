// What a tap or a drop means while a move is being entered. It only matches squares against the
// legal routes: the rules say what those are, and why anything else is refused.
import { parseMove, layoutOf, pieceOn, type Position, type Route } from "../../model/rules";

/** A move that is partly entered. */
export interface Entry {
  /** The piece that was picked up, then each square it has landed on. */
  path: string[];
  /** Different moves that all fit what was entered, for the player to choose between. */
  choices: Route[];
  /** The code of the reason why the last attempt was refused. */
  refusal?: string;
}

export const NO_ENTRY: Entry = { path: [], choices: [] };

/** Either a finished move, or the entry so far. */
export type EntryResult = { move: Route } | Entry;

/** The legal routes that begin with `path`. */
function routesAlong(position: Position, path: string[]): Route[] {
  return position.routes.filter((route) => path.every((square, i) => route.squares[i] === square));
}

/** The pieces that have been jumped on the way along `path`. */
export function jumpedAlong(position: Position, path: string[]): string[] {
  if (path.length < 2) return [];
  return routesAlong(position, path)[0]?.victims.slice(0, path.length - 1) ?? [];
}

function end(route: Route): string | undefined {
  return route.squares.at(-1);
}

/**
 * Returns the move if all `routes` have the same effect, and otherwise the choices between them.
 */
function moveOrChoices(routes: Route[], path: string[]): EntryResult {
  const choices = routes.filter(
    (route, i) => routes.findIndex(({ text }) => text === route.text) === i,
  );
  return choices.length === 1 && choices[0] ? { move: choices[0] } : { path, choices };
}

function refuse(path: string[], refusal: string): Entry {
  return { path, choices: [], refusal };
}

/**
 * Picks up the piece on `square`. An own piece that cannot move is picked up too, with the reason.
 */
export function pickUp(position: Position, square: string): Entry {
  const piece = pieceOn(position, square);
  if (!piece) return NO_ENTRY;
  if (piece.color !== position.turn) return refuse([], "not_your_piece");
  if (routesAlong(position, [square]).length > 0) return { path: [square], choices: [] };
  return refuse([square], whyStuck(position, square));
}

function whyStuck(position: Position, square: string): string {
  const otherwise = position.routes[0]?.victims.length ? "capture_required" : "blocked";
  return forbiddenCaptures(position, square)[0] ?? otherwise;
}

/** Puts the piece in hand down on `square`. */
export function land(position: Position, { path }: Entry, square: string): EntryResult {
  const routes = routesAlong(position, path);
  const hopping = routes.filter((route) => route.squares[path.length] === square);
  const ending = routes.filter((route) => end(route) === square);
  const [complete] = hopping.filter((route) => route.squares.length === path.length + 1);
  // Someone who is going hop by hop has just spelled this route out.
  if (complete && path.length > 1) return { move: complete };
  if (!complete && hopping.length > 0) return { path: [...path, square], choices: [] };
  if (ending.length > 0) return moveOrChoices(complete ? [complete, ...ending] : ending, path);
  const tried = parseMove(position, [...path, square].join("-"));
  const refusal = "refused" in tried ? tried.refused : "no_such_capture";
  return refuse(path, path.length > 1 && refusal === "nothing_to_jump" ? "must_continue" : refusal);
}

/** A tap on `square`, or on a light square if there is none. */
export function tap(position: Position, entry: Entry, square: string | undefined): EntryResult {
  const { path, choices } = entry;
  if (square === undefined) {
    if (path[0] === undefined) return NO_ENTRY;
    return refuse(path, pieceOn(position, path[0])?.king ? "king_not_diagonal" : "not_diagonal");
  }
  if (choices.length > 0) {
    // A square that only some of the choices visit picks those out.
    const through = choices.filter((route) =>
      [...route.squares, ...route.victims].includes(square),
    );
    if (through.length > 0) return moveOrChoices(through, path);
  }
  const piece = pieceOn(position, square);
  if (path.length === 0) {
    const ending = position.routes.filter((route) => end(route) === square);
    return piece || ending.length === 0 ? pickUp(position, square) : moveOrChoices(ending, []);
  }
  // The starting square is a landing square only for a capture that comes back to it.
  const reachable = targets(position, path);
  if (reachable.hops.includes(square) || reachable.ends.includes(square))
    return land(position, entry, square);
  // After a refusal, people begin again from the piece, unaware that it is still in hand.
  if (square === path[0])
    return entry.refusal && path.length === 1 ? pickUp(position, square) : NO_ENTRY;
  if (square === path.at(-1)) return { path, choices: [] };
  if (piece?.color === position.turn) return pickUp(position, square);
  const landed = land(position, entry, square);
  // An enemy piece that is not even in line was meant to be picked up, not landed on.
  const meantToSelect =
    piece && path.length === 1 && "path" in landed && landed.refusal?.endsWith("not_diagonal");
  return meantToSelect ? pickUp(position, square) : landed;
}

/** The code of the message for a refusal. If the selected piece can capture, it explains how. */
export function refusalMessageCode(
  position: Position,
  { path, refusal }: Entry,
): string | undefined {
  const capturing = path.length > 0 && routesAlong(position, path)[0]?.victims.length;
  const missedCapture = refusal === "capture_required" || refusal === "occupied";
  return capturing && missedCapture ? "jump_over" : refusal;
}

/** Where the player should look after a refusal: at the capture to make, or else at their piece. */
export function refusalSquare(position: Position, { path }: Entry): string | undefined {
  const [capturer] = capturers(position);
  if (capturer === undefined) return path.at(-1);
  return targets(position, path).hops[0] ?? capturer;
}

/** A move typed in the variant's notation. */
export function type(position: Position, text: string): EntryResult {
  const tried = parseMove(position, text);
  return "refused" in tried ? refuse([], tried.refused) : moveOrChoices(tried.fits, []);
}

/** Where the piece in hand may land next, and where its move may end. */
export function targets(position: Position, path: string[]): { hops: string[]; ends: string[] } {
  const routes = path.length > 0 ? routesAlong(position, path) : [];
  return {
    hops: [...new Set(routes.flatMap((route) => route.squares[path.length] ?? []))],
    ends: [...new Set(routes.flatMap((route) => end(route) ?? []))],
  };
}

/** The pieces of which one must capture. */
export function capturers(position: Position): string[] {
  const captures = position.routes.filter((route) => route.victims.length > 0);
  return [...new Set(captures.flatMap((route) => route.squares[0] ?? []))];
}

/** The refusals of a capture that looks possible, in the order in which their rules apply. */
const FORBIDDING = [
  "longer_capture",
  "king_must_capture",
  "more_kings",
  "kings_first",
  "man_captures_king",
];

/** The codes of the rules that forbid a capture by the piece on `from`. */
export function forbiddenCaptures(position: Position, from: string): string[] {
  const refusals = layoutOf(position.variant).squares.flatMap(({ name }) => {
    const tried = parseMove(position, `${from}-${name}`);
    return "refused" in tried ? tried.refused : [];
  });
  return FORBIDDING.filter((code) => refusals.includes(code));
}
