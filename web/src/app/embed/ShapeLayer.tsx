import type { VNode } from "preact";
import type { Shape } from "../../model/records/shapes";
import type { Color, Variant } from "../../model/rules";
import { Geometry, UNIT } from "../../widgets/board/geometry";
import { Shapes } from "../../widgets/shapes/Shapes";
import { describeShapes } from "../../widgets/shapes/words";

interface Props {
  shapes: Shape[];
  variant: Variant;
  bottom: Color;
}

/** The author's arrows and rings, which lie over the board. */
export function ShapeLayer({ shapes, variant, bottom }: Props): VNode | null {
  if (shapes.length === 0) return null;
  const geometry = new Geometry(variant, bottom);
  const side = geometry.size * UNIT;
  return (
    <svg
      class="embed-shapes"
      viewBox={`0 0 ${side} ${side}`}
      role="img"
      aria-label={describeShapes(shapes)}
    >
      <Shapes shapes={shapes} geometry={geometry} />
    </svg>
  );
}
