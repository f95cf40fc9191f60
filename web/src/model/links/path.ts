// The place of a move in a tree, as a link's field `at` gives it.
import { childIndex, type LinkedNode, type LinkedTree, pathTo } from "../records/tree";

/** `12.1.3` is twelve steps along the main line, the first variation there, and three more. */
export function encodePath(linked: LinkedNode): string {
  const path = [0];
  for (const choice of pathTo(linked).slice(1).map(childIndex)) {
    if (choice > 0) path.push(choice, 0);
    else path.push((path.pop() ?? 0) + 1);
  }
  return path.join(".");
}

/** The node that an `encodePath` string leads to, or the last node on the way that exists. */
export function followPath({ root }: LinkedTree, path: string): LinkedNode {
  let linked = root;
  for (const [index, count] of path.split(".").map(Number).entries()) {
    const [steps, choice] = index % 2 ? [1, count] : [count, 0];
    for (let step = 0; step < steps; step++) {
      const next = linked.children[choice];
      if (!next) return linked;
      linked = next;
    }
  }
  return linked;
}
