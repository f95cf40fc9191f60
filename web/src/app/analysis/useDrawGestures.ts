// Turns presses, drags and keys on a board into shapes. It listens in the capture phase of an element
// around the board, so the board itself needs no code for drawing.
import type { DOMAttributes, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { announce } from "../../base/ui/announce";
import { type Brush, BRUSHES, type Shape } from "../../model/records/shapes";
import { type Geometry, type Point, UNIT } from "../../widgets/board/geometry";
import { chooseBrush, chosenBrush, isDrawing, setDrawing } from "./drawing";

type Pointer = TargetedPointerEvent<HTMLDivElement>;

const [MAIN_BUTTON, RIGHT_BUTTON] = [0, 2];

/** The modifier keys choose a colour, as they do on lichess. */
function brushFor({ button, shiftKey, ctrlKey, altKey, metaKey }: MouseEvent): Brush {
  const shifted = button === RIGHT_BUTTON && (shiftKey || ctrlKey);
  if (altKey || metaKey) return shifted ? "yellow" : "blue";
  if (shifted) return "red";
  return isDrawing.value ? chosenBrush.value : "green";
}

function closest({ target }: Event, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function draws(event: MouseEvent): boolean {
  const byMain = event.button === MAIN_BUTTON && (isDrawing.value || event.shiftKey);
  return (byMain || event.button === RIGHT_BUTTON) && closest(event, ".surface") !== null;
}

/** Returns the listeners, and the shape that is being drawn. That is dropped when `place` changes. */
export function useDrawGestures(
  geometry: Geometry,
  place: string,
  onDraw: (shape: Shape) => void,
): [DOMAttributes<HTMLDivElement>, Shape | undefined] {
  const [sketch, showSketch] = useState<Shape>();
  /** `pointer` is absent for a shape that was begun by a key. */
  const stroke = useRef<{ shape: Shape; pointer?: number } | undefined>(undefined);
  /** Whether the latest press drew, in which case its click must not reach the board. */
  const pressDrew = useRef(false);
  const setStroke = (next: typeof stroke.current): void => {
    stroke.current = next;
    showSketch(next?.shape);
  };
  useLayoutEffect(() => setStroke(undefined), [place, geometry, isDrawing.value]);

  const pointOf = (event: Pointer): Point => {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const scale = (geometry.size * UNIT) / width;
    return { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale };
  };
  /** Over a light square, the shape keeps the end that it had. */
  const shapeAt = (event: Pointer): Shape | undefined => {
    if (stroke.current?.pointer !== event.pointerId) return undefined;
    const { shape } = stroke.current;
    const to = geometry.squareAt(pointOf(event)) ?? shape.to;
    return to === shape.to ? shape : { ...shape, to };
  };
  /** A key cannot drag, so it names the two ends one after the other. */
  const chooseEnd = (square: string): void => {
    const from = stroke.current?.shape.from;
    const shape = { brush: chosenBrush.value, from: from ?? square, to: square };
    setStroke(from ? undefined : { shape });
    if (from) onDraw(shape);
    else announce(t("shape-said-from", { square }));
  };

  const listeners: DOMAttributes<HTMLDivElement> = {
    onPointerDownCapture(event) {
      // A second finger is the start of a pinch.
      if (!event.isPrimary) return setStroke(undefined);
      pressDrew.current = draws(event);
      if (!pressDrew.current) return;
      event.stopPropagation();
      const from = geometry.squareAt(pointOf(event));
      if (!from) return setStroke(undefined);
      event.currentTarget.setPointerCapture(event.pointerId);
      setStroke({ shape: { brush: brushFor(event), from, to: from }, pointer: event.pointerId });
    },
    // A focused square would take the arrow keys from the game.
    onMouseDownCapture: (event) => pressDrew.current && event.preventDefault(),
    onPointerMove(event) {
      const shape = shapeAt(event);
      if (shape) setStroke({ shape, pointer: event.pointerId });
    },
    onPointerUp(event) {
      const shape = shapeAt(event);
      if (!shape) return;
      setStroke(undefined);
      if (geometry.contains(pointOf(event))) onDraw(shape);
    },
    onPointerCancel: () => setStroke(undefined),
    // Otherwise a quick stroke ends in a fling, and the browser spends the next tap on stopping it.
    onTouchMove: (event) => stroke.current && event.cancelable && event.preventDefault(),
    onContextMenu: (event) => pressDrew.current && event.preventDefault(),
    onClickCapture(event) {
      // A key or a screen reader clicks without a press.
      const endsStroke = pressDrew.current && event.detail > 0;
      pressDrew.current = false;
      if (!endsStroke && !isDrawing.value) return;
      event.stopPropagation();
      const square = closest(event, "[data-square]")?.dataset["square"];
      if (square && !endsStroke) chooseEnd(square);
    },
    onKeyDown(event) {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const brush = BRUSHES[Number(event.key) - 1];
      if (event.key.toLowerCase() === "a") setDrawing(!isDrawing.value);
      else if (isDrawing.value && brush) {
        chooseBrush(brush);
        announce(t(`shape-brush-${brush}`));
      } else if (isDrawing.value && event.key === "Escape") {
        if (!stroke.current) return setDrawing(false);
        setStroke(undefined);
        announce(t("shape-said-cancelled"));
      }
    },
  };
  return [listeners, sketch];
}
