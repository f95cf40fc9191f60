// The drawing mode, and the edits that change a position's arrows and rings.
import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { t } from "../../base/i18n";
import { readTabValue, writeTabValue } from "../../base/storage/tab";
import { announce } from "../../base/ui/announce";
import { withDiagram } from "../../model/records/commands";
import { type Brush, BRUSHES, readShapes, type Shape } from "../../model/records/shapes";
import { toggleShape, withShapes } from "../../model/records/shapes";
import { changeNode } from "../../model/records/tree";
import { describeShape } from "../../widgets/shapes/words";
import { edit, openStudy } from "./openStudy";
import type { StudyView } from "./useStudyView";

const TAB_KEY = "analysis-drawing";

/** The mode belongs to one study, so that another one opens with pieces that can be moved. */
const Mode = v.object({ study: v.optional(v.string()), brush: v.picklist(BRUSHES) });

const mode = signal(
  (import.meta.env.SSR ? undefined : readTabValue(TAB_KEY, Mode)) ?? { brush: BRUSHES[0] },
);

function changeMode(change: Partial<v.InferOutput<typeof Mode>>): void {
  mode.value = { ...mode.value, ...change };
  writeTabValue(TAB_KEY, mode.value);
}

/** Whether a tap or a drag on the board draws, instead of moving a piece. */
export const isDrawing = computed(
  () => openStudy.value !== undefined && mode.value.study === openStudy.value.id,
);

export const chosenBrush = computed(() => mode.value.brush);

export function setDrawing(on: boolean): void {
  changeMode({ study: on ? openStudy.value?.id : undefined });
  announce(t(on ? "shape-said-on" : "shape-said-off"));
}

export function chooseBrush(brush: Brush): void {
  changeMode({ brush });
}

export function shapesOf({ tree, current }: StudyView): Shape[] {
  return readShapes(tree.variant, current.node.commands);
}

function setCommands({ tree, current: { node } }: StudyView, commands: string | undefined): void {
  edit({ tree: changeNode(tree, node.id, { commands }), at: node.id });
}

function setShapes(view: StudyView, shapes: Shape[]): void {
  setCommands(view, withShapes(view.tree.variant, view.current.node.commands, shapes));
}

export function draw(view: StudyView, drawn: Shape): void {
  const shapes = toggleShape(shapesOf(view), drawn);
  setShapes(view, shapes);
  const shape = describeShape(drawn);
  announce(t(shapes.includes(drawn) ? "shape-said-drawn" : "shape-said-removed", { shape }));
}

export function clearShapes(view: StudyView): void {
  setShapes(view, []);
  announce(t("shape-said-cleared"));
}

export function askForDiagram(view: StudyView, wanted: boolean): void {
  setCommands(view, withDiagram(view.current.node.commands, wanted));
}
