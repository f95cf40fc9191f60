// A move chosen in advance. Whether it is legal is known only once the opponent has replied.
import {
  parseMove,
  opponent,
  pieceOn,
  type Position,
  readPosition,
  type Route,
} from "../../model/rules";

/** The start and end squares. A typed premove holds its whole route if those two are ambiguous. */
export type Premove = string[];

/**
 * The position for the side that is waiting: its pieces can be picked up, and no move is legal yet.
 */
export function waitingView(position: Position): Position {
  return { ...position, turn: opponent(position.turn), routes: [] };
}

/** The position after each move that the opponent can make. */
function afterReplies({ variant, routes }: Position): Position[] {
  return routes.map((route) => readPosition(variant, route.after));
}

/** What a tap or a drop on `square` means, with the piece on `held` in hand. */
export function premoveStep(
  position: Position,
  held: string | undefined,
  square: string | undefined,
  dropped: boolean,
): { hold?: string; premove?: Premove } {
  if (square === undefined || square === held) return {};
  const own = pieceOn(position, square)?.color === opponent(position.turn);
  if (held === undefined) return own ? { hold: square } : {};
  const premove = [held, square];
  if (!own || dropped) return { premove };
  // A tap on one's own piece picks it up, unless the opponent can take it and allow this recapture.
  const isRecapture = afterReplies(position).some((next) =>
    routesOfPremove(next, premove).some((route) => route.victims.length > 0),
  );
  return isRecapture ? { premove } : { hold: square };
}

/** Reads a written move, if some reply of the opponent would make it legal. */
export function typedPremove(position: Position, text: string): Premove | undefined {
  for (const next of afterReplies(position)) {
    const tried = parseMove(next, text);
    const [route, ...others] = "refused" in tried ? [] : tried.fits;
    if (!route) continue;
    const ends = [...route.squares.slice(0, 1), ...route.squares.slice(-1)];
    const needsRoute = others.length === 0 && routeOfPremove(next, ends)?.text !== route.text;
    return needsRoute ? route.squares : ends;
  }
  return undefined;
}

/** Why no reply makes `text` legal: it is no move at all, or it is an impossible one. */
export function premoveRefusal(position: Position, text: string): string {
  const tried = parseMove(position, text);
  const code = "refused" in tried ? tried.refused : "";
  return ["malformed_move", "no_such_square"].includes(code) ? code : "premove";
}

/**
 * The moves with the premove's start and end, or failing that, those with it as their first hop.
 */
function routesOfPremove({ routes }: Position, premove: Premove): Route[] {
  if (premove.length > 2) return routes.filter(({ squares }) => squares.join() === premove.join());
  const [from, to] = premove;
  const own = routes.filter(({ squares }) => squares[0] === from);
  const ending = own.filter(({ squares }) => squares.at(-1) === to);
  return ending.length > 0 ? ending : own.filter(({ squares }) => squares[1] === to);
}

/** The move that the premove stands for, if there is just one. */
export function routeOfPremove(position: Position, premove: Premove): Route | undefined {
  const fitting = routesOfPremove(position, premove);
  return fitting.every(({ text }) => text === fitting[0]?.text) ? fitting[0] : undefined;
}
