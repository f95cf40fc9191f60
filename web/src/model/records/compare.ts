// Compares records, whether they come from the reader, from storage or from a link.
import type { Tree } from "./tree";

const keys = new WeakMap<Tree, string>();

/**
 * A string that is equal for equal trees. It lists the fields in a fixed order, because storage
 * reorders them, and it treats an empty field like a missing one.
 */
function keyOf(tree: Tree): string {
  const cached = keys.get(tree);
  if (cached !== undefined) return cached;
  const nodes = tree.nodes.map((node) => [
    [node.id, node.parent, node.move, node.setup, node.clock, node.nags ?? []],
    [node.mark, node.lead, node.comment, node.commands].map((text) => text ?? ""),
  ]);
  const { variant, fen, firstNumber, tags, result } = tree;
  const key = JSON.stringify([variant, fen, firstNumber, tags, result, nodes]);
  keys.set(tree, key);
  return key;
}

export function sameTree(one: Tree, other: Tree): boolean {
  return one === other || (one.nodes.length === other.nodes.length && keyOf(one) === keyOf(other));
}
