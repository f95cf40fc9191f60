// A game with its variations. It is a flat list in which each node comes after its parent, and of
// a node's children the first is the main line. Every change gives a new tree.
import type { Node, Score, Tree } from "../../generated/pdn";
import { type Color, type Ending, type Game, layoutOf, type Line, opponent } from "../rules";
import { readPosition, type Variant } from "../rules";

export type { Node, Score, Tree };

export const ROOT = 0;

export const SCORES = ["white", "draw", "black"] as const;

/** A node in its place. */
export interface Spot {
  node: Node;
  parent: Spot | undefined;
  children: Spot[];
  /** The side to move after it, and the number that this move will have. */
  turn: Color;
  number: number;
  /** Whether that move is the first of its numbered pair. */
  opens: boolean;
}

export interface Outline {
  root: Spot;
  spots: Map<number, Spot>;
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

/** As PDN has it: White's moves carry the numbers, unless Black starts an English game. */
export function numberingFrom(starter: Color, firstMover: Color): Numbering {
  return { first: 1, opener: starter === "white" ? starter : firstMover };
}

/** Of a game that starts at `fen`. */
export function usualNumbering(variant: Variant, fen: string): Numbering {
  return numberingFrom(readPosition(variant, fen).turn, layoutOf(variant).firstMover);
}

/** Of the moves that follow `spot`. */
export function numberingAt({ number, turn, opens }: Spot): Numbering {
  return { first: number, opener: opens ? turn : opponent(turn) };
}

/** Numbers the moves as the PDN writer does. Throws if the nodes are not a tree. */
export function outline({ variant, fen, firstNumber, nodes }: Tree): Outline {
  const [first, ...rest] = nodes;
  if (first?.id !== ROOT) throw new Error("the tree has no root");
  const { turn: starter } = readPosition(variant, fen);
  const { opener } = usualNumbering(variant, fen);
  const spots = new Map<number, Spot>();
  const place = (node: Node, parent: Spot | undefined, turn: Color, number: number): Spot => {
    const spot = { node, parent, children: [], turn, number, opens: turn === opener };
    parent?.children.push(spot);
    spots.set(node.id, spot);
    return spot;
  };
  const root = place(first, undefined, starter, firstNumber);
  for (const node of rest) {
    const parent = spots.get(node.parent ?? NaN);
    if (!parent || spots.has(node.id)) throw new Error(`node ${node.id} is out of place`);
    if (node.setup) place(node, parent, readPosition(variant, node.setup).turn, parent.number);
    else place(node, parent, opponent(parent.turn), parent.number + Number(!parent.opens));
  }
  return { root, spots };
}

/** From the root to `spot`. */
export function pathTo(spot: Spot): Spot[] {
  const path = [];
  for (let at: Spot | undefined = spot; at; at = at.parent) path.push(at);
  return path.reverse();
}

/** `spot`, and the main line after it. */
export function sequel(spot: Spot): Spot[] {
  const line = [];
  for (let at: Spot | undefined = spot; at; at = at.children[0]) line.push(at);
  return line;
}

/** The moves that lead to `spot`, from the start or from the last change of position. */
export function lineTo({ variant, fen }: Tree, spot: Spot): Line {
  const nodes = pathTo(spot).map(({ node }) => node);
  const start = nodes.findLastIndex((node) => node.move === undefined);
  const moves = nodes.slice(start + 1).flatMap((node) => node.move ?? []);
  return { variant, fen: nodes[start]?.setup ?? fen, moves };
}

/** Which of its parent's children `spot` is. The main line is 0. */
export function rank(spot: Spot): number {
  return spot.parent?.children.indexOf(spot) ?? 0;
}

/** Adds `move` as the last child of `parent`. Gives the new node's id too. */
export function branch(tree: Tree, parent: number, move: string): [Tree, number] {
  const id = tree.nodes.reduce((most, node) => Math.max(most, node.id), ROOT) + 1;
  return [{ ...tree, nodes: [...tree.nodes, { id, parent, move }] }, id];
}

export function changeNode(tree: Tree, id: number, change: Partial<Node>): Tree {
  const nodes = tree.nodes.map((node) => (node.id === id ? { ...node, ...change } : node));
  return { ...tree, nodes };
}

/** Without the node `id` and all that follows it. */
export function prune(tree: Tree, id: number): Tree {
  const gone = new Set<number | undefined>([id]);
  for (const node of tree.nodes) if (gone.has(node.parent)) gone.add(node.id);
  return { ...tree, nodes: tree.nodes.filter((node) => !gone.has(node.id)) };
}

/** Lets the variation that holds `spot` change places with the line that it branches from. */
export function promote(tree: Tree, spot: Spot): Tree {
  const head = pathTo(spot).findLast((at) => rank(at) > 0);
  const rival = head?.parent?.children[0];
  if (!head || !rival) return tree;
  const others = tree.nodes.filter((node) => node !== head.node);
  return { ...tree, nodes: others.toSpliced(others.indexOf(rival.node), 0, head.node) };
}

/** The value of a tag, unless it says nothing, as `?` and `[White "White"]` do. */
export function tagOf(tags: Tree["tags"], name: string): string | undefined {
  const value = tags.find(([known]) => known === name)?.[1].replace(/(\.\?\?)+$/, "");
  return value && value !== name && !/^[-?.\s]*$/.test(value) ? value : undefined;
}

/** An empty value drops the tag. */
export function setTag(tree: Tree, name: string, value: string): Tree {
  const index = tree.tags.findIndex(([known]) => known === name);
  const tags = tree.tags.toSpliced(index < 0 ? tree.tags.length : index, 1, [name, value]);
  return { ...tree, tags: tags.filter((tag) => tag[0] !== name || value) };
}
