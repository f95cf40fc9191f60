// Adds, promotes and deletes lines, keeping the moves of the game apart from those tried in analysis.
//
// PDN has no way to mark where a game ended within its main line. So moves that are tried after the
// last move go in a variation that begins by repeating that move.
import { addChild, changeNode, type Node, pathTo, promote, prune, childIndex, ROOT } from "./tree";
import type { LinkedNode, Tree } from "./tree";

/** The nodes of the main line, without the root. */
export function mainLine({ nodes }: Tree): Node[] {
  const line: Node[] = [];
  for (const node of nodes) if (node.parent === (line.at(-1)?.id ?? ROOT)) line.push(node);
  return line;
}

export function hasMoves({ nodes }: Tree): boolean {
  return nodes.length > 1;
}

/** The other children of the same parent that have the same move. */
function repeatsOf({ nodes }: Tree, { id, parent, move }: Node): Node[] {
  return nodes.filter((it) => move && it.id !== id && it.parent === parent && it.move === move);
}

function addMove(tree: Tree, at: number, move: string, complete: boolean): [Tree, number] {
  const node = tree.nodes.find(({ id }) => id === at);
  const repeats = node && complete ? repeatsOf(tree, node) : [];
  for (const parent of [at, ...repeats.map(({ id }) => id)]) {
    const existing = tree.nodes.find((it) => it.parent === parent && it.move === move);
    if (existing) return [tree, existing.id];
  }
  if (!complete || !node?.move || node !== mainLine(tree).at(-1)) return addChild(tree, at, move);
  const [extended, repeat] = repeats[0]
    ? [tree, repeats[0].id]
    : addChild(tree, node.parent ?? ROOT, node.move);
  return addChild(extended, repeat, move);
}

/**
 * Adds `moves` after the node `from`, reusing those that are there, and returns the id of each.
 * If the game is `complete`, its main line does not grow.
 */
export function addLine(
  tree: Tree,
  from: number,
  moves: string[],
  complete: boolean,
): { tree: Tree; ids: number[] } {
  const ids: number[] = [];
  let extended = tree;
  for (const move of moves) {
    const [next, id] = addMove(extended, ids.at(-1) ?? from, move, complete);
    extended = next;
    ids.push(id);
  }
  return { tree: extended, ids };
}

/** The last move of a line, if `linked` is the start of a variation that repeats it. */
function repeatedBy(linked: LinkedNode): LinkedNode | undefined {
  const first = linked.parent?.children[0];
  const repeats = first !== linked && linked.node.move && first?.node.move === linked.node.move;
  return repeats && first?.children.length === 0 ? first : undefined;
}

/**
 * Like `promote`, but moves tried after the last move are appended to the game. Returns the new
 * tree and the id of the node to show.
 */
export function promoteLine(tree: Tree, linked: LinkedNode): [Tree, number] {
  const head = pathTo(linked).findLast((at) => childIndex(at) > 0);
  const last = head && repeatedBy(head)?.node;
  if (!head || !last) return [promote(tree, linked), linked.node.id];
  const { id, lead, comment, mark, commands } = head.node;
  const nodes = tree.nodes
    .filter((node) => node.id !== id)
    .map((node) => (node.parent === id ? { ...node, parent: last.id } : node));
  const notes = {
    comment: [last.comment, lead, comment].filter(Boolean).join(" ") || undefined,
    mark: last.mark || mark,
    commands: [last.commands, commands].filter(Boolean).join(" ") || undefined,
  };
  return [
    changeNode({ ...tree, nodes }, last.id, notes),
    linked === head ? last.id : linked.node.id,
  ];
}

/** Deletes `linked` and all that follows it. Returns the new tree and the id of the node to show. */
export function deleteLine(tree: Tree, linked: LinkedNode): [Tree, number] {
  const { node, parent } = linked;
  if (!parent) return [tree, node.id];
  // If the parent only repeats the last move in order to start this variation, delete it too.
  const last = repeatedBy(parent);
  const { comment, lead, mark, commands } = parent.node;
  if (last && parent.children.length === 1 && !comment && !lead && !mark && !commands)
    return [prune(tree, parent.node.id), last.node.id];
  // Deleting the last move also deletes the variation that repeats it. Otherwise that variation
  // would become the main line.
  const gone = [linked, ...parent.children.filter((other) => repeatedBy(other) === linked)];
  return [gone.reduce((rest, { node: { id } }) => prune(rest, id), tree), parent.node.id];
}
