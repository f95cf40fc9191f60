// Commands that navigate and edit the tree, shared by buttons and keyboard shortcuts.
import { useLayoutEffect } from "preact/hooks";
import { targetUsesArrowKeys } from "../../widgets/game/Stepper";
import { t } from "../../base/i18n";
import { deleteLine } from "../../model/records/lines";
import { pathTo, childIndex, type LinkedNode } from "../../model/records/tree";
import { announce } from "../../base/ui/announce";
import { canUndo, edit, preview } from "./openStudy";
import { canRedo, redo, undoForRedo } from "./redo";
import type { StudyView } from "./useStudyView";
import { nameNode } from "../../model/records/words";

export function goTo(to: LinkedNode | undefined, { current, show }: StudyView): void {
  if (!to || to === current) return;
  show(to);
  // The board itself announces a step forward.
  if (to.parent !== current) announce(nameNode(to));
}

export function deleteMove({ tree, current, unsaved, show }: StudyView): void {
  if (!current.parent) return;
  if (unsaved.has(current.node.id)) {
    show(current.parent);
    const line = preview.value;
    preview.value = line && { ...line, moves: line.moves.slice(0, line.shown) };
  } else {
    const [rest, at] = deleteLine(tree, current);
    edit({ tree: rest, at });
  }
  announce(t("analysis-said-deleted", { move: nameNode(current) }));
}

export function undoEdit(): void {
  if (canUndo.value) announce(t("analysis-said-undone"));
  undoForRedo();
}

export function redoEdit(): void {
  if (canRedo.value) announce(t("analysis-said-redone"));
  redo();
}

/** The previous or next variation at the last branch point on the path to the node. */
function adjacentVariation(current: LinkedNode, step: number): LinkedNode | undefined {
  const fork = pathTo(current).findLast(({ parent }) => parent && parent.children.length > 1);
  return fork?.parent?.children[childIndex(fork) + step];
}

/** Undo and Redo also work on the board's squares, which have the focus while drawing by keyboard. */
function onHistoryKey(event: KeyboardEvent): void {
  const onBoard = event.target instanceof Element && event.target.matches("[data-square]");
  const key = event.key.toLowerCase();
  if (targetUsesArrowKeys(event) && !onBoard) return;
  if (key === "z" && !event.shiftKey) undoEdit();
  else if (key === "z" || (key === "y" && event.ctrlKey)) redoEdit();
}

/** Keyboard shortcuts for the tree. The stepper handles the left and right arrows. */
export function useTreeKeys(view: StudyView): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
      if (altKey) return;
      if (ctrlKey || metaKey) return onHistoryKey(event);
      if (targetUsesArrowKeys(event) || shiftKey) return;
      if (key === "Delete") {
        deleteMove(view);
      } else if (key === "ArrowUp" || key === "ArrowDown") {
        const other = adjacentVariation(view.current, key === "ArrowUp" ? -1 : 1);
        // If there is no other variation, let the key scroll the page.
        if (other) event.preventDefault();
        goTo(other, view);
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
