// Moving about the tree and changing it, as both keys and buttons do.
import { useLayoutEffect } from "preact/hooks";
import { targetUsesArrowKeys } from "../../widgets/game/Stepper";
import { t } from "../../base/i18n";
import { deleteLine } from "../../model/records/lines";
import { pathTo, rank, type Spot } from "../../model/records/tree";
import { announce } from "../../base/ui/announce";
import { canUndo, edit, preview, undo } from "./desk";
import type { View } from "./view";
import { nameSpot } from "./words";

export function goTo(to: Spot | undefined, { spot, show }: View): void {
  if (!to || to === spot) return;
  show(to);
  // The board itself announces a step forward.
  if (to.parent !== spot) announce(nameSpot(to));
}

export function deleteMove({ tree, spot, unsaved, show }: View): void {
  if (!spot.parent) return;
  if (unsaved.has(spot.node.id)) {
    show(spot.parent);
    const line = preview.value;
    preview.value = line && { ...line, moves: line.moves.slice(0, line.shown) };
  } else {
    const [rest, at] = deleteLine(tree, spot);
    edit({ tree: rest, at });
  }
  announce(t("analysis-said-deleted", { move: nameSpot(spot) }));
}

export function undoEdit(): void {
  if (canUndo.value) announce(t("analysis-said-undone"));
  undo();
}

/** The alternative above or below, at the last place where the way to `spot` forks. */
function alternative(spot: Spot, step: number): Spot | undefined {
  const fork = pathTo(spot).findLast(({ parent }) => parent && parent.children.length > 1);
  return fork?.parent?.children[rank(fork) + step];
}

/** The keys beyond left and right, which the stepper has. */
export function useTreeKeys(view: View): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
      if (targetUsesArrowKeys(event) || altKey || shiftKey) return;
      if (ctrlKey || metaKey) {
        if (key === "z") undoEdit();
      } else if (key === "Delete") {
        deleteMove(view);
      } else if (key === "ArrowUp" || key === "ArrowDown") {
        const other = alternative(view.spot, key === "ArrowUp" ? -1 : 1);
        // With no alternative, the key scrolls the page as ever.
        if (other) event.preventDefault();
        goTo(other, view);
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
