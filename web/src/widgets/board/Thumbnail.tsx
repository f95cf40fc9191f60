import "./board.css";
import type { Ref, VNode } from "preact";
import type { Color, Position } from "../../model/rules";
import { Geometry, UNIT } from "./geometry";
import { Pieces, Squares } from "./shapes";

interface Props {
  position: Position;
  bottom: Color;
  /** The squares of the last move. */
  moved?: string[];
  svg?: Ref<SVGSVGElement>;
}

/** A small picture of a position, for a list or a link. It takes no input. */
export function Thumbnail({ position, bottom, moved = [], svg }: Props): VNode {
  const geometry = new Geometry(position.variant, bottom);
  const side = geometry.size * UNIT;
  return (
    <svg ref={svg} class="thumbnail" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <Squares geometry={geometry} />
      {moved.map((square) => {
        const { x, y } = geometry.centre(square);
        return (
          <rect
            key={square}
            class="last-square"
            x={x - UNIT / 2}
            y={y - UNIT / 2}
            width={UNIT}
            height={UNIT}
          />
        );
      })}
      <Pieces pieces={position.pieces} geometry={geometry} />
    </svg>
  );
}
