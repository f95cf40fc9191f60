// The study that is on the board, and every change to it.
import { batch, computed, effect, signal } from "@preact/signals";
import { sameTree } from "../../model/records/compare";
import type { Position } from "../../model/rules";
import { applyEdit, type Edit, undoLast } from "../../model/study/edits";
import { saveStudy, studies, type Study } from "../../model/study/study";

interface Desk {
  id: string;
  study: Study;
}

/** Moves that are looked at without being added to the study. */
export interface Preview {
  /** The node that they follow. */
  from: number;
  moves: string[];
  /** How many of them are on the board. */
  shown: number;
}

/** The position editor's work. `other` is what stood on the board of the other size. */
export interface Draft {
  position: Position;
  other?: Position | undefined;
  flipped?: boolean;
}

const opened = signal<Desk | undefined>(undefined);

/** Whether the address names the stored study, rather than holding the game itself. */
export const addressedById = signal(false);

export const preview = signal<Preview | undefined>(undefined);

/** Given while the position editor is open. */
export const draft = signal<Draft | undefined>(undefined);

/** A sentence on what could not be done. */
export const trouble = signal<string | undefined>(undefined);

/** What is stored comes first, so that two tabs do not undo each other's work. */
export const desk = computed((): Desk | undefined => {
  if (!opened.value) return undefined;
  const { id, study } = opened.value;
  return { id, study: studies.all.value.get(id) ?? study };
});

/** Set when the latest change was made in another tab, and so is not this one's to undo. */
const changedElsewhere = signal(false);

effect(() => {
  const [stored, own] = [desk.value?.study.tree, opened.value?.study.tree];
  if (stored && own && !sameTree(stored, own)) changedElsewhere.value = true;
});

export const canUndo = computed(
  () => !changedElsewhere.value && Boolean(desk.value?.study.undo?.length),
);

/** The field that is being typed in. Edits in a row to one field are undone together. */
let typingIn: string | undefined;

/** Shows a study that the address holds. It is stored once it has been edited. */
export function visit(id: string, study: Study): void {
  typingIn = undefined;
  batch(() => {
    opened.value = { id, study };
    addressedById.value = false;
    changedElsewhere.value = false;
    preview.value = draft.value = trouble.value = undefined;
  });
}

/** Shows a study, stores it, and gives the page its address. */
export function take(id: string, study: Study): void {
  batch(() => {
    visit(id, study);
    saveStudy(id, study);
    addressedById.value = true;
  });
}

function put(id: string, study: Study): void {
  batch(() => {
    opened.value = { id, study };
    addressedById.value ||= study.edited;
    if (addressedById.value || studies.all.value.has(id)) saveStudy(id, study);
  });
}

/** Changes what is shown: the move, or the side at the bottom. */
export function change(fields: Partial<Pick<Study, "at" | "bottom">>): void {
  if (!desk.value) return;
  const { id, study } = desk.value;
  typingIn = undefined;
  batch(() => {
    if (fields.at !== undefined) preview.value = undefined;
    put(id, { ...study, ...fields });
  });
}

/** `field` names the text field that the edit was typed in, if any. */
export function edit(next: Edit, field?: string): void {
  if (!desk.value) return;
  const { id, study } = desk.value;
  if (next.tree === study.tree) return change({ at: next.at });
  const joined = field !== undefined && field === typingIn && !changedElsewhere.value;
  typingIn = field;
  batch(() => {
    preview.value = undefined;
    changedElsewhere.value = false;
    put(id, applyEdit(study, next, joined));
  });
}

export function undo(): void {
  if (!desk.value || !canUndo.value) return;
  const { id, study } = desk.value;
  typingIn = undefined;
  batch(() => {
    preview.value = undefined;
    put(id, undoLast(study));
  });
}
