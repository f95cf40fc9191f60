import "./shapes.css";
import type { VNode } from "preact";
import { isRing, type Shape, shapeKey } from "../../model/records/shapes";
import type { Geometry, Point } from "../board/geometry";

/** The inner circle runs the other way round, which leaves a hole under any fill rule. */
function ringOutline({ x, y }: Point): string {
  const circle = (radius: number, sweep: number): string => {
    const half = `a${radius} ${radius} 0 0 ${sweep}`;
    return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0z`;
  };
  return circle(50, 0) + circle(39, 1);
}

function frameOutline({ x, y }: Point): string {
  return `M${x - 52} ${y - 52}h104v104h-104zM${x - 42} ${y - 42}v84h84v-84z`;
}

/** It may point in any direction, and starts at the rim of a piece so that a crown stays visible. */
function arrowOutline(from: Point, to: Point): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [right, down] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const corner = (along: number, across: number): string =>
    [from.x + along * right - across * down, from.y + along * down + across * right]
      .map((value) => value.toFixed(1))
      .join(" ");
  const side = (sign: number): string[] => [
    corner(30, 9 * sign),
    corner(length - 48, 9 * sign),
    corner(length - 48, 25 * sign),
  ];
  return `M${[...side(1), corner(length - 4, 0), ...side(-1).toReversed()].join("L")}z`;
}

interface Props {
  shapes: Shape[];
  geometry: Geometry;
  /** Draws each ring as a square, since without colour a ring looks like a white man. */
  frames?: boolean;
}

/** Arrows and rings, for an SVG in the board's units. */
export function Shapes({ shapes, geometry, frames }: Props): VNode {
  const around = frames ? frameOutline : ringOutline;
  const ringsFirst = shapes.toSorted((a, b) => Number(isRing(b)) - Number(isRing(a)));
  return (
    <>
      {ringsFirst.map((shape) => {
        const [from, to] = [geometry.centre(shape.from), geometry.centre(shape.to)];
        const outline = isRing(shape) ? around(from) : arrowOutline(from, to);
        return (
          <g
            key={shapeKey(shape)}
            class={`shape brush-${shape.brush}`}
            data-shape={shapeKey(shape)}
          >
            <path class="shape-edge" d={outline} />
            <path class="shape-body" d={outline} />
          </g>
        );
      })}
    </>
  );
}
