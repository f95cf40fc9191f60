// A diagram's script: the moves that it expects from the reader, its replies, and its notes on
// both.
import { layoutOf, type Position, replay, type Route } from "../../model/rules";
import type { Diagram, Illustration } from "../../model/content/guide";

export interface ScriptLine {
  routes: Route[];
  wrong: boolean;
}

export interface Script {
  diagram: Diagram;
  /** The reader has the side that is to move here. */
  start: Position;
  lines: ScriptLine[];
}

/** `off-script` follows a legal move that the script does not list, or any move in a free game. */
export type Stage = "start" | "playing" | "solved" | "failed" | "off-script";

export interface ScriptProgress {
  stage: Stage;
  /** The script's possible next moves, the main line's first. */
  next: Route[];
}

export function scriptOf(diagram: Diagram): Script {
  const { variant, fen = layoutOf(variant).start, after } = diagram;
  const start = replay({ variant, fen, moves: after }).position;
  const listed = diagram.lines.map(({ moves, wrong }) => ({
    routes: replay({ variant, fen: start.fen, moves }).routes,
    wrong,
  }));
  const anyMove = start.routes.map((route) => ({ routes: [route], wrong: false }));
  return { diagram, start, lines: listed.length > 0 || diagram.free ? listed : anyMove };
}

export function scriptProgress({ lines }: Script, played: Route[]): ScriptProgress {
  const matching = lines.filter(({ routes }) =>
    played.every(({ text }, ply) => routes[ply]?.text === text),
  );
  const right = matching.filter((line) => !line.wrong);
  const next = (right.length > 0 ? right : matching).flatMap(
    (line) => line.routes[played.length] ?? [],
  );
  if (played.length === 0) return { stage: "start", next };
  if (matching.length === 0) return { stage: "off-script", next };
  if (next.length > 0) return { stage: "playing", next };
  return { stage: right.length > 0 ? "solved" : "failed", next };
}

/** The ply at which the reader last moved. */
export function lastReaderPly(played: Route[]): number {
  return Math.max(0, played.length - 2 + (played.length % 2));
}

/**
 * The notes on the reader's latest move and on the reply to it, as HTML. A note applies only the
 * first time that its move is played, because later the same squares may be a move of the other
 * side.
 */
export function notesAfter({ notes }: Illustration, played: Route[], stage: Stage): string[] {
  const moves = played.map(({ text }) => text);
  const comments = moves
    .filter((move, ply) => ply >= lastReaderPly(played) && moves.indexOf(move) === ply)
    .flatMap((move) => notes[move] ?? []);
  const { done } = notes;
  return stage === "solved" && done ? [...comments, done] : comments;
}
