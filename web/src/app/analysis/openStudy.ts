// The study that is on the board, and every change to it.
import { batch, computed, effect, signal } from "@preact/signals";
import { sameTree } from "../../model/records/compare";
import type { Position } from "../../model/rules";
import { applyEdit, type Edit, undoLast } from "../../model/study/edits";
import { saveStudy, studies, type Study } from "../../model/study/study";

interface OpenStudy {
  id: string;
  study: Study;
}

/** Moves that are shown on the board without being added to the study. */
export interface Preview {
  /** The node that they follow. */
  from: number;
  moves: string[];
  /** How many of them are on the board. */
  shown: number;
}

/** The position editor's state. `other` is the last position on a board of another size. */
export interface EditorState {
  position: Position;
  other?: Position | undefined;
  flipped?: boolean;
  /** The FEN as it is being typed, which need not be valid yet. */
  typed?: string | undefined;
}

const localCopy = signal<OpenStudy | undefined>(undefined);

/** Whether the address names the stored study, rather than holding the game itself. */
export const addressedById = signal(false);

export const preview = signal<Preview | undefined>(undefined);

/** Defined while the position editor is open. */
export const editorState = signal<EditorState | undefined>(undefined);

/** What is typed in the Open dialog. It is defined while the dialog is open. */
export const pastedText = signal<string | undefined>(undefined);

/** Shown as a notice under the board. */
export const errorMessage = signal<string | undefined>(undefined);

/** The stored copy takes precedence, so that two tabs do not overwrite each other's edits. */
export const openStudy = computed((): OpenStudy | undefined => {
  if (!localCopy.value) return undefined;
  const { id, study } = localCopy.value;
  return { id, study: studies.all.value.get(id) ?? study };
});

/** Set when the latest change was made in another tab. This tab must not undo it. */
const changedElsewhere = signal(false);

effect(() => {
  const [stored, own] = [openStudy.value?.study.tree, localCopy.value?.study.tree];
  if (stored && own && !sameTree(stored, own)) changedElsewhere.value = true;
});

export const canUndo = computed(
  () => !changedElsewhere.value && Boolean(openStudy.value?.study.undo?.length),
);

/** The field that is being typed in. Consecutive edits to one field are one undo step. */
let typingIn: string | undefined;

/** Shows a study that the URL itself contains. It is not stored until it is edited. */
export function showStudy(id: string, study: Study): void {
  typingIn = undefined;
  batch(() => {
    localCopy.value = { id, study };
    addressedById.value = false;
    changedElsewhere.value = false;
    preview.value = editorState.value = errorMessage.value = undefined;
  });
}

/** Shows and stores a study, and makes the URL refer to it by id. */
export function storeAndShowStudy(id: string, study: Study): void {
  batch(() => {
    showStudy(id, study);
    saveStudy(id, study);
    addressedById.value = true;
  });
}

function updateStudy(id: string, study: Study): void {
  batch(() => {
    localCopy.value = { id, study };
    addressedById.value ||= study.edited;
    if (addressedById.value || studies.all.value.has(id)) saveStudy(id, study);
  });
}

/** Changes what is shown: the move, or the side at the bottom. */
export function changeDisplay(fields: Partial<Pick<Study, "at" | "bottom">>): void {
  if (!openStudy.value) return;
  const { id, study } = openStudy.value;
  typingIn = undefined;
  batch(() => {
    if (fields.at !== undefined) preview.value = undefined;
    updateStudy(id, { ...study, ...fields });
  });
}

/** `field` names the text field that the edit was typed in, if any. */
export function edit(next: Edit, field?: string): void {
  if (!openStudy.value) return;
  const { id, study } = openStudy.value;
  if (next.tree === study.tree) return changeDisplay({ at: next.at });
  const joined = field !== undefined && field === typingIn && !changedElsewhere.value;
  typingIn = field;
  batch(() => {
    preview.value = undefined;
    changedElsewhere.value = false;
    updateStudy(id, applyEdit(study, next, joined));
  });
}

export function undo(): void {
  if (!openStudy.value || !canUndo.value) return;
  const { id, study } = openStudy.value;
  typingIn = undefined;
  batch(() => {
    preview.value = undefined;
    updateStudy(id, undoLast(study));
  });
}
