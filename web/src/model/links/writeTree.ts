// Writes the field `game` of a link, which docs/links.md describes. It is JSON rather than PDN,
// because the PDN reader alone is larger than all of an embedded board.
import type { Tree } from "../records/tree";
import { compress } from "./compression";

export function writeTree({
  variant,
  fen,
  firstNumber,
  tags,
  result,
  nodes,
}: Tree): Promise<string> {
  const places = new Map(nodes.map(({ id }, place) => [id, place]));
  const written = nodes.map((node, place) => {
    // The fields are named one by one, so that a change to `Node` cannot change the format.
    const { move, setup, mark, nags, lead, comment, commands, clock } = node;
    const from = places.get(node.parent ?? NaN);
    const parent = from === place - 1 ? undefined : from;
    const rest = { parent, setup, mark, nags, lead, comment, commands, clock };
    const given = Object.entries(rest).filter(([, value]) => String(value ?? "") !== "");
    return move && given.length === 0 ? move : { move, ...Object.fromEntries(given) };
  });
  return compress(
    JSON.stringify({ variant, fen, number: firstNumber, tags, result, nodes: written }),
  );
}
