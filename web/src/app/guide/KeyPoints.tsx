import type { VNode } from "preact";
import { Geometry, UNIT } from "../../widgets/board/geometry";
import { ArrowShape, Pieces, Squares } from "../../widgets/board/shapes";
import type { Illustration } from "../../model/content/guide";
import { scriptOf } from "../../widgets/exercise/script";
import { Html } from "../../base/ui/Html";
import { diagramOf } from "./diagrams";

/** The fewest squares along the side of a close-up. */
const MIN_CLOSE_UP_SIZE = 3;

/** A close-up of the pieces and the squares that they can reach, seen from Black's side. */
function CloseUp({ item }: { item: Illustration }): VNode {
  const { start, diagram } = scriptOf(diagramOf(item));
  const geometry = new Geometry(start.variant, "black");
  const squares = [
    ...start.pieces.map((piece) => piece.square),
    ...start.routes.flatMap((route) => route.squares),
  ];
  const spans = (["x", "y"] as const).map((axis) => {
    const cells = squares.map((square) => Math.floor(geometry.centre(square)[axis] / UNIT));
    return { from: Math.min(...cells), length: Math.max(...cells) - Math.min(...cells) + 1 };
  });
  const side = Math.max(MIN_CLOSE_UP_SIZE, ...spans.map((span) => span.length));
  const corner = spans.map(({ from, length }) => from - Math.floor((side - length) / 2));
  return (
    <svg
      class="thumbnail"
      viewBox={[...corner, side, side].map((n) => n * UNIT).join(" ")}
      aria-hidden="true"
    >
      <Squares geometry={geometry} />
      <Pieces pieces={start.pieces} geometry={geometry} />
      {diagram.arrows &&
        start.routes.map((route) => (
          <ArrowShape key={route.full} arrow={route} geometry={geometry} />
        ))}
    </svg>
  );
}

/** A list of rules in brief, each with a small static picture. */
export function KeyPoints({ items }: { items: Illustration[] }): VNode {
  return (
    <ol class="points">
      {items.map((item) => (
        <li key={item.id}>
          <CloseUp item={item} />
          <Html tag="p" html={item.caption} />
        </li>
      ))}
    </ol>
  );
}
