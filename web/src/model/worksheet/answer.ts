// Writes a line of moves as a worksheet's answer.
import { type LinkedNode, mainLineFrom } from "../records/tree";
import { glyphs, moveNumber, showsNumber } from "../records/words";
import { MAX_ANSWER_LENGTH } from "./worksheet";

/** The main line after `position`, up to the next change of position. */
export function movesAfter(position: LinkedNode): LinkedNode[] {
  const line = mainLineFrom(position).slice(1);
  const end = line.findIndex(({ node }) => !node.move);
  return end < 0 ? line : line.slice(0, end);
}

/** The moves with their numbers, marks and comments. */
export function answerText(moves: LinkedNode[]): string {
  const words = moves.flatMap((linked, index) => {
    const { node, parent } = linked;
    const numbered = showsNumber(linked, index > 0 && !parent?.node.comment);
    return [
      numbered && moveNumber(linked),
      node.move + glyphs(node),
      node.comment && `(${node.comment})`,
    ];
  });
  return words.filter(Boolean).join(" ").slice(0, MAX_ANSWER_LENGTH);
}
