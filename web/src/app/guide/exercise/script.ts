// A diagram as something to play: which moves are right, what is answered, and what is said.
import diagrams from "../../../../content/guide/diagrams.toml";
import { layoutOf, type Position, replay, type Route } from "../../../model/rules";
import type { Diagram, Illustration } from "../../../model/content/guide";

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

/** `astray` is a legal move that the diagram has no answer to, or any move in a free game. */
export type Stage = "start" | "going" | "solved" | "failed" | "astray";

export interface Standing {
  stage: Stage;
  /** The moves that the script goes on with, the main one first. */
  next: Route[];
}

export function scriptOf(id: string): Script {
  const diagram = diagrams[id];
  if (!diagram) throw new Error(`the diagram ${id} is missing from diagrams.toml`);
  const { variant, fen = layoutOf(variant).start, after } = diagram;
  const start = replay({ variant, fen, moves: after }).position;
  const written = diagram.lines.map(({ moves, wrong }) => ({
    routes: replay({ variant, fen: start.fen, moves }).routes,
    wrong,
  }));
  const anyMove = start.routes.map((route) => ({ routes: [route], wrong: false }));
  return { diagram, start, lines: written.length > 0 || diagram.free ? written : anyMove };
}

export function standing({ lines }: Script, played: Route[]): Standing {
  const along = lines.filter(({ routes }) =>
    played.every(({ text }, ply) => routes[ply]?.text === text),
  );
  const right = along.filter((line) => !line.wrong);
  const next = (right.length > 0 ? right : along).flatMap(
    (line) => line.routes[played.length] ?? [],
  );
  if (played.length === 0) return { stage: "start", next };
  if (along.length === 0) return { stage: "astray", next };
  if (next.length > 0) return { stage: "going", next };
  return { stage: right.length > 0 ? "solved" : "failed", next };
}

/** The ply at which the reader last moved. */
export function lastTurn(played: Route[]): number {
  return Math.max(0, played.length - 2 + (played.length % 2));
}

/**
 * What is said of the reader's latest move and of the reply to it, as HTML. A note is about the first
 * time that its move is played: later, the same squares may be the other side's move.
 */
export function remarks({ notes }: Illustration, played: Route[], stage: Stage): string[] {
  const moves = played.map(({ text }) => text);
  const said = moves
    .filter((move, ply) => ply >= lastTurn(played) && moves.indexOf(move) === ply)
    .flatMap((move) => notes[move] ?? []);
  const { done } = notes;
  return stage === "solved" && done ? [...said, done] : said;
}
