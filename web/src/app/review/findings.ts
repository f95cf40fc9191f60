// What a finished review picks out of a game. `side` is the viewer's, if they played one side only.
import {
  costliestFirst,
  fallOf,
  markedMoves,
  NOTABLE_FALL,
  opennessOf,
  type ReviewedMove,
} from "../../model/review/reviewedMoves";
import { type Color, COLORS, type Route } from "../../model/rules";
import { type Decline, declineOf, deepestSlide, type Slide } from "./decline";

const MAX_MOMENTS = 3;

/** A fall of this much is worth telling of, even if no move in it is marked. */
const NOTABLE_SLIDE = 0.1;

/** A move is praised only if every other would have lost at least this much. */
const LEAST_MERIT = 0.04;

export interface Findings {
  decline: Decline | undefined;
  /** A long fall of the viewer's, or of either side, in which no move is marked. */
  drift: Slide | undefined;
  /** The moves that are most worth studying, in the game's order. */
  moments: ReviewedMove[];
  /** The viewer's best move. */
  finest: ReviewedMove | undefined;
}

function driftOf(moves: ReviewedMove[], side: Color | undefined): Slide | undefined {
  return (side ? [side] : COLORS)
    .filter((color) => markedMoves(moves, color).length === 0)
    .flatMap((color) => deepestSlide(moves, color) ?? [])
    .filter((slide) => fallOf(slide) * opennessOf(slide) >= NOTABLE_SLIDE)
    .toSorted((a, b) => fallOf(b) - fallOf(a))[0];
}

/** The move that was furthest ahead of all others. First moves, captures and replies to captures are too easy to count. */
function finestOf(
  routes: Route[],
  moves: ReviewedMove[],
  side: Color | undefined,
): ReviewedMove | undefined {
  const merit = ({ after, alternative = after }: ReviewedMove): number =>
    (after - alternative) * opennessOf({ before: after, after: alternative });
  const isObvious = ({ ply }: ReviewedMove): boolean =>
    ply <= 2 || routes.slice(ply - 2, ply).some(({ victims }) => victims.length > 0);
  // Praising a better move that came a little late would give away the answer to a mistake.
  const answers = new Set(markedMoves(moves, side).map(({ best }) => best[0]));
  return moves
    .filter(({ ply }) => !answers.has(routes[ply - 1]?.text))
    .filter((move) => (!side || move.color === side) && fallOf(move) < NOTABLE_FALL)
    .filter((move) => !isObvious(move) && merit(move) >= LEAST_MERIT)
    .toSorted((a, b) => merit(b) - merit(a))[0];
}

export function findingsOf(
  routes: Route[],
  moves: ReviewedMove[],
  side: Color | undefined,
): Findings {
  const [decline, drift] = [declineOf(moves), driftOf(moves, side)];
  const decisive = decline?.turningPoint ? [decline.turningPoint] : (decline?.steps ?? []);
  const isOwn = (move: ReviewedMove): boolean => !side || move.color === side;
  const ranked = [
    ...decisive.slice(0, 1).filter(isOwn),
    ...costliestFirst(markedMoves(moves, side).filter((move) => move.mark !== "inaccuracy")),
    ...decisive.filter(isOwn),
    ...costliestFirst(markedMoves(moves, side)),
    ...(drift?.steps ?? []),
    // A winner with few mistakes is also shown the move that lost the game.
    ...decisive.slice(0, 1),
  ];
  const moments = [...new Set(ranked)].slice(0, MAX_MOMENTS).toSorted((a, b) => a.ply - b.ply);
  return { decline, drift, moments, finest: finestOf(routes, moves, side) };
}

/** Whether `move` has no mark of its own, but is a step of a slide that the summary tells of. */
export function isSlip(move: ReviewedMove, findings: Findings | undefined): boolean {
  const { decline, drift } = findings ?? {};
  const steps = [...(decline?.turningPoint ? [] : (decline?.steps ?? [])), ...(drift?.steps ?? [])];
  return !move.mark && steps.includes(move);
}
