// Reads what writeTree.ts writes.
import * as v from "valibot";
import { t } from "../../base/i18n";
import { type Node, ROOT, SCORES, type Tree } from "../records/tree";
import { layoutOf, readPosition, type Route, routesOf, variantNamed } from "../rules";
import { decompress } from "./decompression";
import { BadAddress } from "./query";
import { MAX_LINKED_NODES } from "./version";

const text = v.optional(v.string());
const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

const WrittenNode = v.object({
  parent: v.optional(whole),
  move: text,
  setup: text,
  mark: text,
  nags: v.optional(v.array(whole)),
  lead: text,
  comment: text,
  commands: text,
  clock: v.optional(v.number()),
});

const WrittenTree = v.object({
  variant: v.string(),
  fen: text,
  number: v.optional(whole, 1),
  tags: v.optional(v.array(v.tuple([v.string(), v.string()])), []),
  result: v.optional(v.picklist(SCORES)),
  nodes: v.pipe(
    v.array(v.union([v.string(), WrittenNode])),
    v.minLength(1),
    v.maxLength(MAX_LINKED_NODES),
  ),
});

export interface PlayedTree {
  tree: Tree;
  /** By each node's id: the position after it, and its move if it has one. */
  steps: { fen: string; route?: Route }[];
}

/** Plays every move, and throws unless all are legal. Each id must be the node's place. */
export function playTree(tree: Tree): PlayedTree {
  const { variant } = tree;
  const steps: PlayedTree["steps"] = [{ fen: readPosition(variant, tree.fen).fen }];
  const nodes = tree.nodes.map((node): Node => {
    if (node.id === ROOT) return { ...node, parent: undefined, move: undefined, setup: undefined };
    const before = steps[node.parent ?? NaN];
    if (before && node.setup && !node.move) {
      steps.push({ fen: readPosition(variant, node.setup).fen });
      return node;
    }
    const [route] = before ? routesOf({ variant, fen: before.fen, moves: [node.move ?? ""] }) : [];
    if (!route || node.setup) throw new Error(`node ${node.id} is out of place`);
    steps.push({ fen: route.after, route });
    return { ...node, move: route.text };
  });
  return { tree: { ...tree, nodes }, steps };
}

/** Rejects with `BadAddress`. */
export async function readTree(field: string): Promise<PlayedTree> {
  try {
    const { number, ...written } = v.parse(WrittenTree, await decompress(field).json());
    const variant = variantNamed(written.variant);
    if (!variant) throw new BadAddress(t("link-newer"));
    const nodes = written.nodes.map((node, id): Node => {
      const given: v.InferOutput<typeof WrittenNode> =
        typeof node === "string" ? { move: node } : node;
      return { ...given, id, parent: given.parent ?? id - 1 };
    });
    const fen = written.fen ?? layoutOf(variant).start;
    return playTree({ ...written, variant, fen, firstNumber: number, nodes });
  } catch (error) {
    throw error instanceof BadAddress ? error : new BadAddress(t("link-damaged"));
  }
}
