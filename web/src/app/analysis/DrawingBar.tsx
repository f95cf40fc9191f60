import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Icon } from "../../base/ui/Icon";
import { BRUSHES } from "../../model/records/shapes";
import { redoEdit, undoEdit } from "./commands";
import { chooseBrush, chosenBrush, clearShapes, setDrawing, shapesOf } from "./drawing";
import { canUndo } from "./openStudy";
import { canRedo } from "./redo";
import type { StudyView } from "./useStudyView";

/** The tools of the drawing mode, which take the place of the engine's lines. */
export function DrawingBar({ view }: { view: StudyView }): VNode {
  return (
    <div class="drawing-bar" role="group" aria-label={t("shape-tools")}>
      <p>{t("shape-help")}</p>
      <p class="drawing-keys">{t("shape-help-mouse")}</p>
      <div>
        {BRUSHES.map((brush) => (
          <button
            key={brush}
            type="button"
            class={`button button-icon brush brush-${brush}`}
            title={t(`shape-brush-${brush}`)}
            aria-label={t(`shape-brush-${brush}`)}
            aria-pressed={brush === chosenBrush.value}
            onClick={() => chooseBrush(brush)}
          >
            <Icon name="check" />
          </button>
        ))}
        <Button
          look="icon"
          icon="undo"
          label={t("shape-undo")}
          disabled={!canUndo.value}
          onClick={undoEdit}
        />
        <Button
          look="icon"
          icon="redo"
          label={t("shape-redo")}
          disabled={!canRedo.value}
          onClick={redoEdit}
        />
        <Button
          look="icon"
          icon="trash"
          label={t("shape-clear")}
          disabled={shapesOf(view).length === 0}
          onClick={() => clearShapes(view)}
        />
        <Button
          look="icon"
          icon="close"
          label={t("shape-done")}
          onClick={() => setDrawing(false)}
        />
      </div>
    </div>
  );
}
