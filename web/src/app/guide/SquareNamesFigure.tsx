import type { VNode } from "preact";
import { Geometry, UNIT } from "../../widgets/board/geometry";
import { Squares } from "../../widgets/board/shapes";
import type { Color, Variant } from "../../model/rules";
import type { Illustration } from "../../model/content/guide";
import { scriptOf } from "../../widgets/exercise/script";
import { Html } from "../../base/ui/Html";
import { diagramOf } from "./diagrams";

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
      <Squares geometry={geometry} />
      {geometry.rows.flat().map((square) => (
        <text key={square} {...geometry.centre(square)}>
          {square}
        </text>
      ))}
    </svg>
  );
}

export function SquareNamesFigure({ item }: { item: Illustration }): VNode {
  const { variant, turn } = scriptOf(diagramOf(item)).start;
  return (
    <figure class="diagram" id={`figure-${item.id}`}>
      <Html tag="figcaption" html={item.caption} />
      <div class="board">
        <NamedBoard variant={variant} bottom={turn} />
      </div>
    </figure>
  );
}
