// Every set of pieces is drawn from the same shapes, and pieces.css gives them the set's looks. So
// static HTML shows the player's set without a script.
import "./piece.css";
import type { VNode } from "preact";
import type { Color } from "../../model/rules";

export const CROWN =
  "M-18 10L-23-11L-10-2L0-18L10-2L23-11L18 10zM-17 15h34v3h-34z" +
  "M-26-13a3 3 0 1 0 6 0a3 3 0 1 0-6 0M-3-20a3 3 0 1 0 6 0a3 3 0 1 0-6 0M20-13a3 3 0 1 0 6 0a3 3 0 1 0-6 0";

const GRAIN =
  "M-33 8Q-30-22-4-35M-27 19Q-25-18 11-33M-20 26Q-18-12 21-28M-10 31Q-11-5 28-20" +
  "M-2 33Q-2 2 32-12M9 32Q9 10 34 0M18 28Q20 16 32 11";

function draw(color: Color, king: boolean): VNode {
  return (
    <g class={`piece piece-${color}`}>
      {king && <circle class="piece-edge piece-base" cy="10" r="35.5" />}
      <circle class="piece-edge" cy="4.5" r="36.5" />
      <circle class="piece-face" cy="-1" r="36.5" />
      <path class="piece-grain" d={GRAIN} />
      {/* A circumference of 192 takes a whole number of ridges. */}
      <circle class="piece-band" cy="-1" r="30.56" />
      {king ? (
        <g class="piece-crown">
          <circle cy="-1" r="33" />
          <path d={CROWN} />
        </g>
      ) : (
        <>
          <circle class="piece-centre" cy="-1" r="19" />
          <path class="piece-shine" d="M-31.5-11a33 33 0 0 1 21.5-21.5" />
        </>
      )}
    </g>
  );
}

// Preact skips a node that it has rendered before, so a move does not redraw the other pieces.
const SHAPES = {
  white: { man: draw("white", false), king: draw("white", true) },
  black: { man: draw("black", false), king: draw("black", true) },
};

/** A piece centred on the origin. */
export function PieceShape({ color, king }: { color: Color; king: boolean }): VNode {
  return SHAPES[color][king ? "king" : "man"];
}
