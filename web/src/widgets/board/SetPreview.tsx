import "./board.css";
import type { VNode } from "preact";
import { UNIT } from "./geometry";
import { PieceShape } from "./PieceShape";
import { Squares } from "./shapes";

/** A corner of a board with a man and a king, to choose a board or a set of pieces by. */
export function SetPreview({ board, pieces }: { board: string; pieces: string }): VNode {
  return (
    <svg
      class="swatch"
      data-board={board}
      data-pieces={pieces}
      viewBox={`0 0 ${2 * UNIT} ${2 * UNIT}`}
      aria-hidden="true"
    >
      <Squares geometry={{ size: 2, mirrored: false }} />
      <g transform={`translate(${1.5 * UNIT} ${0.5 * UNIT})`}>
        <PieceShape color="black" king={false} />
      </g>
      <g transform={`translate(${0.5 * UNIT} ${1.5 * UNIT})`}>
        <PieceShape color="white" king />
      </g>
    </svg>
  );
}
