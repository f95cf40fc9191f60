// A game with its variations. It is a flat list in which each node comes after its parent, and of
// a node's children the first is the main line. Trees are immutable: every edit returns a new one.
import type { Node, Score, Tree } from "../../generated/pdn";
import { type Color, type Ending, type Game, layoutOf, type Line, opponent } from "../rules";
import { readPosition, type Variant } from "../rules";

export type { Node, Score, Tree };

export const ROOT = 0;

export const SCORES = ["white", "draw", "black"] as const;

/** A node with links to its parent and children, and its move numbering. */
export interface LinkedNode {
  node: Node;
  parent: LinkedNode | undefined;
  children: LinkedNode[];
  /** The side to move after this node, and the number of that side's move. */
  turn: Color;
  number: number;
  /** Whether that move is the first of its numbered pair. */
  opens: boolean;
}

export interface LinkedTree {
  root: LinkedNode;
  byId: Map<number, LinkedNode>;
}

export function emptyTree(variant: Variant, fen: string = layoutOf(variant).start): Tree {
  return { variant, fen, firstNumber: 1, tags: [], nodes: [{ id: ROOT }] };
}

/** The moves of `game`, each with its ply as its id. */
export function treeOf(game: Game, tags: Record<string, string | undefined>): Tree {
  const moves = game.routes.map(({ text }, ply) => ({ id: ply + 1, parent: ply, move: text }));
  return {
    ...emptyTree(game.variant, game.fen),
    tags: Object.entries(tags).filter((tag): tag is [string, string] => Boolean(tag[1])),
    result: scoreOf(game.ending),
    nodes: [{ id: ROOT }, ...moves],
  };
}

export function scoreOf(ending: Ending | undefined): Score | undefined {
  if (!ending || ending.reason === "aborted") return undefined;
  return ending.winner ?? "draw";
}

/** The number of the first move, and the side whose move begins each numbered pair. */
export interface Numbering {
  first: number;
  opener: Color;
}

/** PDN's convention: White's moves carry the numbers, unless Black starts an English game. */
export function numberingFrom(firstToMove: Color, firstMover: Color): Numbering {
  return { first: 1, opener: firstToMove === "white" ? firstToMove : firstMover };
}

/** The numbering of a game that starts at `fen`. */
export function usualNumbering(variant: Variant, fen: string): Numbering {
  return numberingFrom(readPosition(variant, fen).turn, layoutOf(variant).firstMover);
}

/** The numbering of the moves that follow `linked`. */
export function numberingAt({ number, turn, opens }: LinkedNode): Numbering {
  return { first: number, opener: opens ? turn : opponent(turn) };
}

/** Links the nodes, and numbers the moves as the PDN writer does. Throws if they are not a tree. */
export function linkTree({ variant, fen, firstNumber, nodes }: Tree): LinkedTree {
  const [first, ...rest] = nodes;
  if (first?.id !== ROOT) throw new Error("the tree has no root");
  const { turn: firstToMove } = readPosition(variant, fen);
  const { opener } = usualNumbering(variant, fen);
  const byId = new Map<number, LinkedNode>();
  const link = (
    node: Node,
    parent: LinkedNode | undefined,
    turn: Color,
    number: number,
  ): LinkedNode => {
    const linked = { node, parent, children: [], turn, number, opens: turn === opener };
    parent?.children.push(linked);
    byId.set(node.id, linked);
    return linked;
  };
  const root = link(first, undefined, firstToMove, firstNumber);
  for (const node of rest) {
    const parent = byId.get(node.parent ?? NaN);
    if (!parent || byId.has(node.id)) throw new Error(`node ${node.id} is out of place`);
    if (node.setup) link(node, parent, readPosition(variant, node.setup).turn, parent.number);
    else link(node, parent, opponent(parent.turn), parent.number + Number(!parent.opens));
  }
  return { root, byId };
}

/** The nodes from the root to `linked`. */
export function pathTo(linked: LinkedNode): LinkedNode[] {
  const path = [];
  for (let at: LinkedNode | undefined = linked; at; at = at.parent) path.push(at);
  return path.reverse();
}

/** `linked`, and the main line after it. */
export function mainLineFrom(linked: LinkedNode): LinkedNode[] {
  const line = [];
  for (let at: LinkedNode | undefined = linked; at; at = at.children[0]) line.push(at);
  return line;
}

/** The moves that lead to `linked`, from the start or from the last change of position. */
export function lineTo({ variant, fen }: Tree, linked: LinkedNode): Line {
  const nodes = pathTo(linked).map(({ node }) => node);
  const start = nodes.findLastIndex((node) => node.move === undefined);
  const moves = nodes.slice(start + 1).flatMap((node) => node.move ?? []);
  return { variant, fen: nodes[start]?.setup ?? fen, moves };
}

/** Which of its parent's children `linked` is. The main line is 0. */
export function childIndex(linked: LinkedNode): number {
  return linked.parent?.children.indexOf(linked) ?? 0;
}

/** Adds `move` as the last child of `parent`. Returns the new tree and the new node's id. */
export function addChild(tree: Tree, parent: number, move: string): [Tree, number] {
  const id = tree.nodes.reduce((most, node) => Math.max(most, node.id), ROOT) + 1;
  return [{ ...tree, nodes: [...tree.nodes, { id, parent, move }] }, id];
}

export function changeNode(tree: Tree, id: number, change: Partial<Node>): Tree {
  const nodes = tree.nodes.map((node) => (node.id === id ? { ...node, ...change } : node));
  return { ...tree, nodes };
}

/** Removes the node `id` and all that follows it. */
export function prune(tree: Tree, id: number): Tree {
  const gone = new Set<number | undefined>([id]);
  for (const node of tree.nodes) if (gone.has(node.parent)) gone.add(node.id);
  return { ...tree, nodes: tree.nodes.filter((node) => !gone.has(node.id)) };
}

/** Swaps the variation that holds `linked` with the line that it branches from. */
export function promote(tree: Tree, linked: LinkedNode): Tree {
  const head = pathTo(linked).findLast((at) => childIndex(at) > 0);
  const main = head?.parent?.children[0];
  if (!head || !main) return tree;
  const others = tree.nodes.filter((node) => node !== head.node);
  return { ...tree, nodes: others.toSpliced(others.indexOf(main.node), 0, head.node) };
}

/** The value of a tag, unless it is a placeholder such as `?` or `[White "White"]`. */
export function tagOf(tags: Tree["tags"], name: string): string | undefined {
  const value = tags.find(([known]) => known === name)?.[1].replace(/(\.\?\?)+$/, "");
  return value && value !== name && !/^[-?.\s]*$/.test(value) ? value : undefined;
}

/** An empty value removes the tag. */
export function setTag(tree: Tree, name: string, value: string): Tree {
  const index = tree.tags.findIndex(([known]) => known === name);
  const tags = tree.tags.toSpliced(index < 0 ? tree.tags.length : index, 1, [name, value]);
  return { ...tree, tags: tags.filter((tag) => tag[0] !== name || value) };
}
