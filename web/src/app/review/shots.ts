import type { Color, Game } from "../../model/rules";
import type { MissedShot } from "../../model/player/missedShots";
import { type ReviewedMove, markedMoves } from "../../model/review/reviewedMoves";

/** The shots that `side` could have played in a reviewed game, and did not. */
export function shotsMissedIn(
  { variant, routes }: Game,
  moves: ReviewedMove[],
  side: Color,
): MissedShot[] {
  return markedMoves(moves, side).flatMap(({ reason, ply }) => {
    const fen = routes[ply - 1]?.before;
    const isShot = reason?.kind === "misses" && reason.tactic.motif === "shot";
    return fen && isShot ? [{ variant, fen, line: reason.tactic.line }] : [];
  });
}
