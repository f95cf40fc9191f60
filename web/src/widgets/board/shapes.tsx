// The shapes of which a board is drawn. Their looks are in board.css.
import type { VNode } from "preact";
import type { Color, Piece } from "../../model/rules";
import { type Geometry, translate, UNIT } from "./geometry";
import { PieceShape } from "./PieceShape";

/** Pieces that stand still on their squares. */
export function Pieces({ pieces, geometry }: { pieces: Piece[]; geometry: Geometry }): VNode {
  return (
    <>
      {pieces.map(({ square, color, king }) => (
        <g key={square} transform={translate(geometry.centre(square))}>
          <PieceShape color={color} king={king} />
        </g>
      ))}
    </>
  );
}

/** A piece on its own, as large as the text around it. */
export function PieceIcon({ color, king = false }: { color: Color; king?: boolean }): VNode {
  return (
    <svg class="piece-icon" viewBox="-44 -40 88 88" aria-hidden="true">
      <PieceShape color={color} king={king} />
    </svg>
  );
}

export function Squares({ geometry }: { geometry: Pick<Geometry, "size" | "mirrored"> }): VNode {
  const { size, mirrored } = geometry;
  // Each row is one dashed stroke, whose dashes are its dark squares.
  const rows = Array.from({ length: size }, (_, row) => {
    return `M${row % 2 === Number(mirrored) ? UNIT : 0} ${(row + 0.5) * UNIT}H${size * UNIT}`;
  });
  return (
    <>
      <rect class="squares-light" width={size * UNIT} height={size * UNIT} />
      <path class="squares-dark" d={rows.join("")} stroke-width={UNIT} stroke-dasharray={UNIT} />
    </>
  );
}

export interface Arrow {
  /** The squares that it passes through. */
  squares: string[];
  /** `faint` is for lesser alternatives, and `bad` for a mistake or a threat. */
  look?: "good" | "faint" | "bad";
}

export function points(geometry: Geometry, squares: string[]): string {
  return squares
    .map((square) => geometry.centre(square))
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");
}

export function ArrowShape({
  arrow,
  geometry,
}: {
  arrow: Arrow;
  geometry: Geometry;
}): VNode | null {
  const centres = arrow.squares.map((square) => geometry.centre(square));
  const [from, to] = centres.slice(-2);
  const [origin, second] = centres;
  if (!from || !to || !origin || !second) return null;
  // The arrow starts at the rim of its piece, so that a crown stays visible.
  const tail = {
    x: origin.x + Math.sign(second.x - origin.x) * 27,
    y: origin.y + Math.sign(second.y - origin.y) * 27,
  };
  const [right, down] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const neck = { x: to.x - right * 22, y: to.y - down * 22 };
  const shaft = [tail, ...centres.slice(1, -1), neck].map(({ x, y }) => `${x},${y}`).join(" ");
  const degrees = (Math.atan2(down, right) * 180) / Math.PI;
  const shape = (
    <>
      <polyline points={shaft} />
      <path
        d="M-2 -20L33 0L-2 20z"
        transform={`translate(${neck.x} ${neck.y}) rotate(${degrees})`}
      />
    </>
  );
  return (
    <g class={`arrow arrow-${arrow.look ?? "good"}`}>
      <g class="arrow-edge">{shape}</g>
      {shape}
    </g>
  );
}
