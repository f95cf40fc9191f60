// Handles mouse, pen and touch alike. A press that does not move is left to become a click, which
// is also what a keyboard or a screen reader sends.
import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { TargetedMouseEvent, TargetedPointerEvent, TargetedTouchEvent } from "preact";
import { useRef } from "preact/hooks";
import { type Geometry, type Point, UNIT } from "./geometry";

/** How far, in CSS pixels, a press may move and still be a tap. */
const DRAG_THRESHOLD = 6;

/** A touch that moves further than this is a swipe in every browser. */
const SWIPE_THRESHOLD = 12;

/** A square is absent where the pointer is over a light one. */
export interface Gestures {
  onTap: (square: string | undefined) => void;
  onLift: (square: string) => void;
  /** Not called for a piece that is let go off the board, or where it was lifted. */
  onDrop: (square: string | undefined, from: string) => void;
  onDropOutside: (from: string) => void;
  /** Called first whenever a drag ends, however it does. */
  onRelease: () => void;
}

type Pointer = TargetedPointerEvent<HTMLElement>;

interface Listeners {
  onPointerDown: (event: Pointer) => void;
  onPointerMove: (event: Pointer) => void;
  onPointerUp: (event: Pointer) => void;
  onPointerCancel: (event: Pointer) => void;
  onTouchMove: (event: TargetedTouchEvent<HTMLElement>) => void;
  onClick: (event: TargetedMouseEvent<HTMLElement>) => void;
}

interface Press extends Point {
  pointer: number;
  square: string;
}

function squareOf(event: Event, selector: string): string | undefined {
  if (!(event.target instanceof Element)) return undefined;
  return event.target.closest<HTMLElement>(selector)?.dataset["square"];
}

/** Whether one finger is swiping across a board on which it cannot scroll the page. */
function isNonScrollingSwipe(event: TargetedTouchEvent<HTMLElement>, origin: Point): boolean {
  const [finger, second] = [event.touches[0], event.touches[1]];
  if (!finger || second) return false;
  const far = Math.hypot(finger.clientX - origin.x, finger.clientY - origin.y) > SWIPE_THRESHOLD;
  return far && getComputedStyle(event.currentTarget).touchAction === "pinch-zoom";
}

function canPageScroll(): boolean {
  const { scrollHeight, clientHeight } = document.documentElement;
  return scrollHeight > clientHeight;
}

/**
 * Returns the listeners for a board's element, and the position of a dragged piece. On a board
 * that is `inText`, a finger drags a piece only if the page has nowhere to scroll.
 */
export function usePointer(
  geometry: Geometry,
  gestures: Gestures,
  inText: boolean,
): [Listeners, ReadonlySignal<Point | undefined>] {
  const held = useSignal<Point | undefined>(undefined);
  const press = useRef<Press | undefined>(undefined);
  const dragged = useRef(false);
  /** Where the first finger came down, on a piece or not. */
  const origin = useRef<Point>({ x: 0, y: 0 });

  const pointOf = (event: Pointer): Point => {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const scale = (geometry.size * UNIT) / width;
    return { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale };
  };
  const ownPress = (event: Pointer): Press | undefined =>
    press.current?.pointer === event.pointerId ? press.current : undefined;
  const release = (event: Pointer): void => {
    if (!ownPress(event)) return;
    press.current = undefined;
    held.value = undefined;
    if (dragged.current) gestures.onRelease();
  };

  const listeners: Listeners = {
    onPointerDown(event) {
      // A second finger neither takes the piece over nor drops it.
      if (!event.isPrimary || event.button !== 0) return;
      const scrolls = inText && event.pointerType !== "mouse" && canPageScroll();
      const square = scrolls ? undefined : squareOf(event, ".grabbable");
      const { pointerId: pointer, clientX: x, clientY: y } = event;
      press.current = square === undefined ? undefined : { pointer, square, x, y };
      origin.current = { x, y };
      dragged.current = false;
    },
    onPointerMove(event) {
      const start = ownPress(event);
      if (!start) return;
      // The button was let go outside the board, before the press had become a drag.
      if (event.buttons === 0) return release(event);
      if (!dragged.current) {
        if (Math.hypot(event.clientX - start.x, event.clientY - start.y) < DRAG_THRESHOLD) return;
        dragged.current = true;
        event.currentTarget.setPointerCapture(event.pointerId);
        gestures.onLift(start.square);
      }
      held.value = pointOf(event);
    },
    onPointerUp(event) {
      const start = ownPress(event);
      release(event);
      if (!start || !dragged.current) return;
      const point = pointOf(event);
      const square = geometry.squareAt(point);
      if (!geometry.contains(point)) gestures.onDropOutside(start.square);
      else if (square !== start.square) gestures.onDrop(square, start.square);
    },
    onPointerCancel: release,
    onTouchMove(event) {
      // Otherwise a quick drag ends in a fling, and the browser spends the next tap on stopping it.
      if ((press.current && dragged.current) || isNonScrollingSwipe(event, origin.current)) {
        event.preventDefault();
      }
    },
    onClick(event) {
      const endsDrag = dragged.current && event.detail > 0;
      if (!endsDrag) gestures.onTap(squareOf(event, "[data-square]"));
    },
  };
  return [listeners, held];
}
