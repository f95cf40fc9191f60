// What the analysis board keeps on the device: each game with its variations, and where it is from.
import * as v from "valibot";
import { linkTree, ROOT, SCORES, type Tree } from "../records/tree";
import { COLORS, layoutOf, routesOf, VARIANTS } from "../rules";
import { collection, stored } from "../../base/storage";

/** How many studies without edits are kept. Older ones are deleted. */
const MAX_UNEDITED = 8;

const text = v.optional(v.string());

const Node = v.object({
  id: v.number(),
  parent: v.optional(v.number()),
  move: text,
  setup: text,
  mark: text,
  nags: v.optional(v.array(v.number())),
  lead: text,
  comment: text,
  commands: text,
  clock: v.optional(v.number()),
});

const Finding = v.object({
  fault: v.boolean(),
  line: v.number(),
  at: text,
  cause: v.string(),
  subject: v.string(),
  message: v.string(),
});

/** Where a game that came as PDN is from, and what the reader reported about it. */
const Origin = v.object({
  /** The digest of the file, unless the game came alone. Version 1 had a random id here. */
  file: text,
  name: text,
  number: v.number(),
  readable: v.boolean(),
  findings: v.array(Finding),
  /** The whole game as it came, if its variant was assumed and it may have to be read again. */
  text,
  /** The part of it that could not be read. */
  unread: text,
});

const HEAD = {
  variant: v.picklist(VARIANTS),
  fen: v.string(),
  firstNumber: v.number(),
  tags: v.array(v.tuple([v.string(), v.string()])),
  result: v.optional(v.picklist(SCORES)),
};

const StoredTree = v.object({ ...HEAD, nodes: v.array(Node) });

/** Takes back one edit: `nodes` replace `count` nodes from `start`, and `head` the rest of the tree. */
const UndoStep = v.object({
  start: v.number(),
  count: v.number(),
  nodes: v.array(Node),
  head: v.optional(v.object(HEAD)),
  at: v.number(),
  entering: v.optional(v.boolean()),
});

const Study = v.object({
  tree: StoredTree,
  /** The id of the node on the board. */
  at: v.number(),
  bottom: v.picklist(COLORS),
  edited: v.boolean(),
  /** Milliseconds since 1970. */
  updated: v.number(),
  origin: v.optional(Origin),
  /** The record as it was opened. It is kept from the first edit on. */
  original: v.optional(StoredTree),
  /** Whether the player is entering the game, so that a move at its end makes it longer. */
  entering: v.optional(v.boolean()),
  /** The latest step is the last. */
  undo: v.optional(v.array(UndoStep)),
});

export type Origin = v.InferOutput<typeof Origin>;
export type UndoStep = v.InferOutput<typeof UndoStep>;
export type Study = v.InferOutput<typeof Study>;

/** Version 2 only adds optional fields, so the data of version 1 is valid as it is. */
export const studies = collection<Study>("analysis", Study, [(data) => data]);

export const engineOn = stored("analysis-engine", v.boolean(), true);

export const LINE_COUNTS = [1, 2, 3, 4, 5] as const;

const EngineOptions = v.object({
  lines: v.picklist(LINE_COUNTS),
  /** Whether the engine goes on thinking until the position changes. */
  infinite: v.boolean(),
  /** Whether it also shows what the opponent would play if it were their turn. */
  threat: v.boolean(),
});

export const engineOptions = stored("analysis-options", EngineOptions, {
  lines: 3,
  infinite: false,
  threat: false,
});

export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

export function newStudy(tree: Tree, rest: Partial<Study> = {}): Study {
  const bottom = rest.bottom ?? layoutOf(tree.variant).firstMover;
  return { tree, at: ROOT, edited: false, updated: Date.now(), ...rest, bottom };
}

/** Each with its id, the latest first. */
export function recentStudies(): [string, Study][] {
  return [...studies.all.value].toSorted(([, a], [, b]) => b.updated - a.updated);
}

/** A study whose edits were all deleted still counts, since Undo can bring them back. */
export function hasUserWork({ edited, undo }: Study): boolean {
  return edited || Boolean(undo?.length);
}

export function saveStudy(id: string, study: Study): void {
  studies.set(id, { ...study, updated: Date.now() });
  const unedited = recentStudies().filter(([, other]) => !hasUserWork(other));
  for (const [old] of unedited.slice(MAX_UNEDITED)) studies.remove(old);
}

type Run = [Tree["nodes"][number], ...Tree["nodes"]];

/** Groups moves that follow one another, so that each group takes one call of the rules. */
function runsOf(nodes: Tree["nodes"]): Run[] {
  const runs: Run[] = [];
  for (const node of nodes) {
    const last = runs.at(-1)?.at(-1);
    const follows = last?.id === node.parent && (last?.setup ?? node.setup) === undefined;
    if (last && follows) runs.at(-1)?.push(node);
    else runs.push([node]);
  }
  return runs;
}

/** Whether what was stored is a tree of legal moves. */
export function isLegalTree({ variant, fen, nodes, ...rest }: Tree): boolean {
  try {
    linkTree({ variant, fen, nodes, ...rest });
    const fens = new Map<number | undefined, string>([[ROOT, fen]]);
    for (const run of runsOf(nodes.slice(1))) {
      const [{ id, parent, setup }] = run;
      const moves = run.map(({ move = "" }) => move);
      if (setup !== undefined) fens.set(id, setup);
      else
        for (const [at, route] of routesOf({
          variant,
          fen: fens.get(parent) ?? "",
          moves,
        }).entries())
          fens.set(run[at]?.id, route.after);
    }
    return true;
  } catch {
    return false;
  }
}
