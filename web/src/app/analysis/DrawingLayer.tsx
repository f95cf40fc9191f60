import "./drawing.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { classes } from "../../base/ui/classes";
import { Geometry, UNIT } from "../../widgets/board/geometry";
import { Shapes } from "../../widgets/shapes/Shapes";
import { describeShapes } from "../../widgets/shapes/words";
import { draw, isDrawing, shapesOf } from "./drawing";
import { useDrawGestures } from "./useDrawGestures";
import type { StudyView } from "./useStudyView";

/** Lies over the board that is its child, shows the position's arrows and rings, and takes new ones. */
export function DrawingLayer({
  view,
  children,
}: {
  view: StudyView;
  children: ComponentChildren;
}): VNode {
  const { variant, fen } = view.game.position;
  const { bottom } = view.study;
  const geometry = useMemo(() => new Geometry(variant, bottom), [variant, bottom]);
  const [listeners, sketch] = useDrawGestures(geometry, fen, (shape) => draw(view, shape));
  const shapes = shapesOf(view);
  const side = geometry.size * UNIT;
  return (
    <div class={classes("drawable", isDrawing.value && "is-drawing")} {...listeners}>
      {children}
      <svg
        class="shape-layer"
        viewBox={`0 0 ${side} ${side}`}
        role="img"
        aria-label={describeShapes(shapes)}
        aria-hidden={shapes.length === 0}
      >
        <Shapes shapes={shapes} geometry={geometry} />
        <g class="sketch">{sketch && <Shapes shapes={[sketch]} geometry={geometry} />}</g>
      </svg>
    </div>
  );
}
