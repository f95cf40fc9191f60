// The study that is on the board, and every change to it.
import { batch, computed, effect, signal } from "@preact/signals";
import { pageQuery, pageUrl } from "../pages";
import type { Tree } from "../records/tree";
import { keepStudy, studies, type Study } from "./study";

const UNDO_DEPTH = 100;

interface Desk {
  id: string;
  study: Study;
}

/** How things stood before a change. Changes in a row with one `topic` are undone together. */
interface Earlier extends Pick<Study, "tree" | "at"> {
  topic: string | undefined;
}

const opened = signal<Desk | undefined>(undefined);
const earlier = signal<Earlier[]>([]);

/** What is stored comes first, so that two tabs do not undo each other's work. */
export const desk = computed((): Desk | undefined => {
  if (!opened.value) return undefined;
  const { id, study } = opened.value;
  return { id, study: studies.all.value.get(id) ?? study };
});

// Undoing would wipe out whatever another tab has done to the tree since.
effect(() => {
  if (desk.value?.study.tree !== opened.value?.study.tree) earlier.value = [];
});

export const canUndo = computed(() => earlier.value.length > 0);

/** A sentence on what could not be done. */
export const trouble = signal<string | undefined>(undefined);

function keep(id: string, study: Study): void {
  keepStudy(id, study);
  if (pageQuery().get("saved") !== id)
    history.replaceState(null, "", pageUrl("analysis", { saved: id }));
}

/** Shows a study that the address holds. It is stored once it has been edited. */
export function visit(id: string, study: Study): void {
  batch(() => {
    opened.value = { id, study };
    earlier.value = [];
    trouble.value = undefined;
  });
}

/** Shows a study, stores it, and gives the page its address. */
export function take(id: string, study: Study): void {
  batch(() => {
    visit(id, study);
    keep(id, study);
  });
}

/** Changes what is shown, such as the move or the side at the bottom. */
export function change(fields: Partial<Study>): void {
  if (!desk.value) return;
  const { id } = desk.value;
  const study = { ...desk.value.study, ...fields };
  batch(() => {
    opened.value = { id, study };
    if (study.edited || pageQuery().has("saved")) keep(id, study);
  });
}

export function edit(tree: Tree, at: number, topic?: string): void {
  const before = desk.value?.study;
  if (!before || tree === before.tree) return change({ at });
  batch(() => {
    if (topic === undefined || earlier.value.at(-1)?.topic !== topic) {
      const step = { tree: before.tree, at: before.at, topic };
      earlier.value = [...earlier.value, step].slice(-UNDO_DEPTH);
    }
    change({ tree, at, edited: true });
  });
}

export function undo(): void {
  const last = earlier.value.at(-1);
  if (!last) return;
  batch(() => {
    earlier.value = earlier.value.slice(0, -1);
    change({ tree: last.tree, at: last.at });
  });
}
