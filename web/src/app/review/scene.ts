// What the board shows of a move while no line is being played.
import type { LinkedGame } from "../../model/links/review";
import type { ReviewedMove } from "../../model/review/reviewedMoves";
import { positionAt } from "../../model/rules";
import { type DemoFrame, sceneOf } from "../../widgets/coach/demo";
import { bestLine, bothMoves, hasRefutation, playedLine } from "./lines";

/**
 * How much of a fault is shown. The answer is `hidden` while the viewer could still look for it,
 * `asked` once they have asked for it or found it, and `open` if it was never theirs to find.
 */
export type Disclosure = "hidden" | "asked" | "open";

/** Whether the viewer is offered to try `move` again before its answer is shown. */
export function isToTry({ side }: LinkedGame, move: ReviewedMove | undefined): boolean {
  return move?.mark !== undefined && (!side || move.color === side);
}

export function plainScene({ game }: LinkedGame, ply: number): DemoFrame {
  return { position: positionAt(game, ply), lastMove: game.routes[ply - 1], arrows: [] };
}

/** If the reply is `secret`, it is the answer to the next move's mistake, and is not drawn. */
export function faultScene(
  linked: LinkedGame,
  move: ReviewedMove,
  disclosure: Disclosure,
  secret: boolean,
): DemoFrame {
  const { variant, routes } = linked.game;
  const played = routes[move.ply - 1];
  if (!played) return plainScene(linked, move.ply);
  const both = bothMoves(variant, played, move);
  if (disclosure === "asked") {
    const { marks } = sceneOf(bestLine(variant, played, move));
    return {
      position: positionAt(linked.game, move.ply - 1),
      lastMove: undefined,
      arrows: both,
      marks,
    };
  }
  const after = sceneOf(playedLine(variant, played, move, linked.side));
  const reply = hasRefutation(move) && !secret ? after.arrows : both.slice(0, 1);
  return {
    ...after,
    lastMove: played,
    arrows: disclosure === "open" ? both : reply,
    marks: secret && hasRefutation(move) ? [] : after.marks,
  };
}
