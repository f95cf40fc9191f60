// The guide's boards that take no moves.
import type { VNode } from "preact";
import { Geometry, UNIT } from "../../widgets/board/geometry";
import { ArrowShape, Pieces, Squares } from "../../widgets/board/shapes";
import type { Color, Variant } from "../../model/rules";
import type { Illustration } from "../../model/content/guide";
import { scriptOf } from "./exercise/script";
import { Html } from "../../base/ui/Html";

/** The fewest squares along the side of a close-up. */
const SMALLEST = 3;

/** A close-up of the pieces and their moves, seen from Black's side. */
function CloseUp({ id }: { id: string }): VNode {
  const { start } = scriptOf(id);
  const geometry = new Geometry(start.variant, "black");
  const squares = [
    ...start.pieces.map((piece) => piece.square),
    ...start.routes.flatMap((route) => route.squares),
  ];
  const spans = (["x", "y"] as const).map((axis) => {
    const places = squares.map((square) => Math.floor(geometry.centre(square)[axis] / UNIT));
    return { from: Math.min(...places), length: Math.max(...places) - Math.min(...places) + 1 };
  });
  const side = Math.max(SMALLEST, ...spans.map((span) => span.length));
  const corner = spans.map(({ from, length }) => from - Math.floor((side - length) / 2));
  return (
    <svg
      class="thumbnail"
      viewBox={[...corner, side, side].map((n) => n * UNIT).join(" ")}
      aria-hidden="true"
    >
      <Squares size={geometry.size} />
      <Pieces pieces={start.pieces} geometry={geometry} />
      {start.routes.map((route) => (
        <ArrowShape key={route.full} arrow={route} geometry={geometry} />
      ))}
    </svg>
  );
}

export function Points({ items }: { items: Illustration[] }): VNode {
  return (
    <ol class="points">
      {items.map(({ id, caption }) => (
        <li key={id}>
          <CloseUp id={id} />
          <Html tag="p" html={caption} />
        </li>
      ))}
    </ol>
  );
}

/** An empty board with each square's name written large. */
function NamedBoard({ variant, bottom }: { variant: Variant; bottom: Color }): VNode {
  const geometry = new Geometry(variant, bottom);
  const side = geometry.size * UNIT;
  return (
    <svg
      class="thumbnail named-board"
      viewBox={`0 0 ${side} ${side}`}
      role="img"
      aria-label={geometry.rows.map((row) => row.join(" ")).join(", ")}
    >
      <Squares size={geometry.size} />
      {geometry.rows.flat().map((square) => (
        <text key={square} {...geometry.centre(square)}>
          {square}
        </text>
      ))}
    </svg>
  );
}

export function NamesFigure({ item }: { item: Illustration }): VNode {
  const { variant, turn } = scriptOf(item.id).start;
  return (
    <figure class="diagram" id={`figure-${item.id}`}>
      <Html tag="figcaption" html={item.caption} />
      <div class="board">
        <NamedBoard variant={variant} bottom={turn} />
      </div>
    </figure>
  );
}
