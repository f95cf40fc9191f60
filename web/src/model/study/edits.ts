// Edits to a study's tree, and undo.
import { sameTree } from "../records/compare";
import { hasMoves } from "../records/lines";
import type { Tree } from "../records/tree";
import { isLegalTree, type Study, type UndoStep } from "./study";

const UNDO_DEPTH = 100;

export interface Edit {
  tree: Tree;
  /** The node to show afterwards. */
  at: number;
  /** Says that the main line is now the whole game. */
  completes?: boolean;
}

/** Whether the main line is a finished record, so that further moves become variations. */
export function isComplete({ tree, entering, edited, original, origin }: Study): boolean {
  const isRecord = !edited || original !== undefined || origin?.file !== undefined;
  return hasMoves(tree) && !entering && (isRecord || tree.result !== undefined);
}

/**
 * The step that undoes an edit. It holds only the nodes that differ, so a long history stays small.
 */
function undoStepFor({ tree, at, entering }: Study, next: Tree): UndoStep {
  const { nodes, ...head } = tree;
  const { nodes: nextNodes, ...nextHead } = next;
  const shorter = Math.min(nodes.length, nextNodes.length);
  let [start, tail] = [0, 0];
  while (start < shorter && nodes[start] === nextNodes[start]) start++;
  while (start + tail < shorter && nodes.at(-1 - tail) === nextNodes.at(-1 - tail)) tail++;
  return {
    start,
    count: nextNodes.length - start - tail,
    nodes: nodes.slice(start, nodes.length - tail),
    head: JSON.stringify(head) === JSON.stringify(nextHead) ? undefined : head,
    at,
    entering,
  };
}

function withTree(study: Study, tree: Tree): Study {
  return { ...study, tree, edited: !study.original || !sameTree(study.original, tree) };
}

function reverted(study: Study): Study {
  const step = study.undo?.at(-1);
  if (!step) return study;
  const { start, count, nodes, head = study.tree, at, entering } = step;
  const tree = { ...head, nodes: study.tree.nodes.toSpliced(start, count, ...nodes) };
  return { ...study, tree, at, entering, undo: study.undo?.slice(0, -1) };
}

/** With `joined`, the edit shares an undo step with the one before, as typed letters do. */
export function applyEdit(study: Study, edit: Edit, joined: boolean = false): Study {
  const { tree, at, completes } = edit;
  const before = joined ? reverted(study) : study;
  const isRecord = !study.edited && (study.origin !== undefined || hasMoves(study.tree));
  const original = study.original ?? (isRecord ? study.tree : undefined);
  const undo = [...(before.undo ?? []), undoStepFor(before, tree)].slice(-UNDO_DEPTH);
  const entering = (!completes && (study.entering || !hasMoves(study.tree))) || undefined;
  return withTree({ ...study, at, original, entering, undo }, tree);
}

/** A history that does not fit the tree, as a damaged import may bring, is dropped. */
export function undoLast(study: Study): Study {
  const earlier = reverted(study);
  return isLegalTree(earlier.tree)
    ? withTree(earlier, earlier.tree)
    : { ...study, undo: undefined };
}
