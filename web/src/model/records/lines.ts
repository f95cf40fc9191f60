// Adds, promotes and deletes lines, keeping what was played apart from what was only tried.
//
// PDN has no way to mark where a game ended within its main line. So moves that are tried after the
// last move go in a variation that begins by repeating that move.
import { branch, changeNode, type Node, pathTo, promote, prune, rank, ROOT } from "./tree";
import type { Spot, Tree } from "./tree";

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
    const known = tree.nodes.find((it) => it.parent === parent && it.move === move);
    if (known) return [tree, known.id];
  }
  if (!complete || !node?.move || node !== mainLine(tree).at(-1)) return branch(tree, at, move);
  const [grown, repeat] = repeats[0]
    ? [tree, repeats[0].id]
    : branch(tree, node.parent ?? ROOT, node.move);
  return branch(grown, repeat, move);
}

/**
 * Adds `moves` after the node `from`, reusing those that are there, and gives the id of each.
 * If the game is `complete`, its main line does not grow.
 */
export function addLine(
  tree: Tree,
  from: number,
  moves: string[],
  complete: boolean,
): { tree: Tree; ids: number[] } {
  const ids: number[] = [];
  let grown = tree;
  for (const move of moves) {
    const [next, id] = addMove(grown, ids.at(-1) ?? from, move, complete);
    grown = next;
    ids.push(id);
  }
  return { tree: grown, ids };
}

/** The last move of a line, if `spot` is the start of a variation that repeats it. */
function repeatedBy(spot: Spot): Spot | undefined {
  const first = spot.parent?.children[0];
  const repeats = first !== spot && spot.node.move && first?.node.move === spot.node.move;
  return repeats && first?.children.length === 0 ? first : undefined;
}

/** As `promote`, but moves tried after the last move join the game. Gives the node to show too. */
export function promoteLine(tree: Tree, spot: Spot): [Tree, number] {
  const head = pathTo(spot).findLast((at) => rank(at) > 0);
  const last = head && repeatedBy(head)?.node;
  if (!head || !last) return [promote(tree, spot), spot.node.id];
  const { id, lead, comment, mark } = head.node;
  const nodes = tree.nodes
    .filter((node) => node.id !== id)
    .map((node) => (node.parent === id ? { ...node, parent: last.id } : node));
  const notes = {
    comment: [last.comment, lead, comment].filter(Boolean).join(" ") || undefined,
    mark: last.mark || mark,
  };
  return [changeNode({ ...tree, nodes }, last.id, notes), spot === head ? last.id : spot.node.id];
}

/** Deletes `spot` and all that follows it. Gives the node to show too. */
export function deleteLine(tree: Tree, spot: Spot): [Tree, number] {
  const { node, parent } = spot;
  if (!parent) return [tree, node.id];
  // A repeat that has no other purpose goes with the moves that it introduced.
  const last = repeatedBy(parent);
  const { comment, lead, mark } = parent.node;
  if (last && parent.children.length === 1 && !comment && !lead && !mark)
    return [prune(tree, parent.node.id), last.node.id];
  // What was tried after the last move follows it too, and must not take its place in the game.
  const gone = [spot, ...parent.children.filter((other) => repeatedBy(other) === spot)];
  return [gone.reduce((rest, { node: { id } }) => prune(rest, id), tree), parent.node.id];
}
