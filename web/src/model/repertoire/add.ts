// Adds lines to those that the player is learning.
import { hash } from "../puzzles/puzzle";
import { type LinkedNode, lineTo, mainLineFrom, type Tree } from "../records/tree";
import { type Color, type Line, readPosition } from "../rules";
import { MAX_LINES, MAX_PLIES, type TrainedLine, trainedLines, withTitle } from "./lines";

/** The same on every device, so that a line which was added on two of them is merged. */
function lineId({ variant, fen, moves }: Line, side: Color): string {
  const parts = [variant, fen, side, ...moves];
  // One hash of 32 bits is too short for a thousand lines.
  return [parts, parts.toReversed()].map((it) => hash(it.join()).toString(36)).join("");
}

/** `line` up to the last move by `side`, which leaves no move if `side` has none in it. */
export function endingWith(side: Color, { variant, fen, moves }: Line): Line {
  const movesFirst = readPosition(variant, fen).turn === side;
  const endsWell = moves.length % 2 === Number(movesFirst);
  return { variant, fen, moves: endsWell ? moves : moves.slice(0, -1) };
}

/** What `side` can learn from `lines`: each once, and none that is only the start of another. */
export function trainable(lines: Line[], side: Color): Line[] {
  const keyed = lines
    .map((line) => endingWith(side, { ...line, moves: line.moves.slice(0, MAX_PLIES) }))
    .filter(({ moves }) => moves.length > 0)
    .map((line) => [`${line.fen} ${line.moves.join(" ")} `, line] as const);
  const byKey = new Map(keyed);
  // In sorted order, a line comes just before one that continues it.
  const sorted = [...byKey.keys()].toSorted();
  for (const [at, key] of sorted.entries()) if (sorted[at + 1]?.startsWith(key)) byKey.delete(key);
  return [...byKey.values()];
}

/** A line also ends where the game goes on from a position that was set up. */
function endsLine({ children }: LinkedNode): boolean {
  return !children.some(({ node }) => node.move);
}

/** The line through `linked`, to its end. */
export function lineThrough(tree: Tree, linked: LinkedNode): Line {
  const end = mainLineFrom(linked).find(({ children }) => !children[0]?.node.move);
  return lineTo(tree, end ?? linked);
}

/** Every variation of the tree, the main line first. It stops once they are too many to add. */
export function linesOfTree(tree: Tree, root: LinkedNode): Line[] {
  const lines: Line[] = [];
  const waiting = [root];
  for (let at = waiting.pop(); at && lines.length <= 2 * MAX_LINES; at = waiting.pop()) {
    if (endsLine(at)) lines.push(lineTo(tree, at));
    waiting.push(...at.children.toReversed());
  }
  return lines;
}

/**
 * Stores the lines that are new, and returns the ids of them all. If there is no room for them all,
 * it stores none and returns `undefined`. Each line must be `trainable`.
 */
export function addLines(
  lines: Line[],
  about: Pick<TrainedLine, "side" | "opening" | "title">,
  now: number = Date.now(),
): string[] | undefined {
  const byId = new Map(lines.map((line) => [lineId(line, about.side), line]));
  const known = new Set(trainedLines.ids());
  const fresh = [...byId].filter(([id]) => !known.has(id));
  if (fresh.length > 0 && known.size + fresh.length > MAX_LINES) return undefined;
  // A millisecond apart, so that they come up in this order.
  for (const [order, [id, { variant, fen, moves }]] of [...byId].entries())
    trainedLines.update(id, (old) =>
      old ? withTitle(old, about.title) : { variant, fen, moves, ...about, added: now + order },
    );
  return [...byId.keys()];
}
