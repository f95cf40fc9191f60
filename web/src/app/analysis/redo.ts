// Brings back what Undo has taken away. It lasts until the next edit, and is not stored.
import { computed, signal } from "@preact/signals";
import { sameTree } from "../../model/records/compare";
import type { Tree } from "../../model/records/tree";
import type { Edit } from "../../model/study/edits";
import { edit, openStudy, undo } from "./openStudy";

interface RedoStep {
  id: string;
  /** The tree that Undo left, to which alone `redone` applies. */
  from: Tree;
  redone: Edit;
}

/** The latest step is the last. */
const steps = signal<RedoStep[]>([]);

export const canRedo = computed(() => {
  const [step, open] = [steps.value.at(-1), openStudy.value];
  return step !== undefined && step.id === open?.id && sameTree(step.from, open.study.tree);
});

export function undoForRedo(): void {
  const [before, earlier] = [openStudy.value, canRedo.value ? steps.value : []];
  undo();
  const from = openStudy.value?.study.tree;
  if (!before || !from || from === before.study.tree) return;
  const { tree, at, entering } = before.study;
  steps.value = [...earlier, { id: before.id, from, redone: { tree, at, completes: !entering } }];
}

export function redo(): void {
  const step = steps.value.at(-1);
  if (!step || !canRedo.value) return;
  steps.value = steps.value.slice(0, -1);
  edit(step.redone);
}
