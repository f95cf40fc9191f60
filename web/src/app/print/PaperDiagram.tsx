import "./diagram.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { inStandardWords } from "../../base/i18n/sideWords";
import { joinSentences } from "../../base/ui/sentences";
import { readShapes } from "../../model/records/shapes";
import {
  type Color,
  type Piece,
  pieceOn,
  readPosition,
  type Variant,
  VARIANT_RULES,
} from "../../model/rules";
import { Geometry, type Point, translate, UNIT } from "../../widgets/board/geometry";
import { CROWN } from "../../widgets/board/PieceShape";
import { describePosition } from "../../widgets/board/words";
import { Shapes } from "../../widgets/shapes/Shapes";
import { describeShapes } from "../../widgets/shapes/words";

/** The room around the board for the names of the squares, as a share of its side. */
const MARGIN = 0.075;

interface Props {
  variant: Variant;
  fen: string;
  bottom: Color;
  /** The PDN commands that hold its arrows and rings. */
  commands?: string | undefined;
  /** Whether the empty squares show their names. */
  names?: boolean;
}

/** As in books: letters and ranks along two edges, or the number of each square that touches an edge. */
function edgeLabels(variant: Variant, geometry: Geometry): (Point & { text: string })[] {
  const side = geometry.size * UNIT;
  const [before, after] = [-side * MARGIN * 0.55, side * (1 + MARGIN * 0.55)];
  const labels = geometry.rows.flat().flatMap((square) => {
    const { x, y } = geometry.centre(square);
    if (VARIANT_RULES[variant].algebraic) {
      return [
        { text: square.slice(0, 1), x, y: after },
        { text: square.slice(1), x: before, y },
      ];
    }
    if (y < UNIT || y > side - UNIT) return { text: square, x, y: y < UNIT ? before : after };
    if (x < UNIT || x > side - UNIT) return { text: square, x: x < UNIT ? before : after, y };
    return [];
  });
  return [...new Map(labels.map((label) => [label.text, label])).values()];
}

/** A man is a plain disc, and a king has a crown in the other colour. */
export function PaperPiece({ color, king }: Pick<Piece, "color" | "king">): VNode {
  return (
    <g class={`paper-piece paper-${color}`}>
      <circle r="37" />
      {king && <path d={CROWN} transform="translate(0 1) scale(1.15)" />}
    </g>
  );
}

/** A position in black, white and grey, whatever the player's theme and set. */
export function PaperDiagram({ variant, fen, bottom, commands, names }: Props): VNode {
  // Typing a title renders the page again, which must not redraw a hundred boards.
  return useMemo(() => {
    const position = readPosition(variant, fen);
    const shapes = readShapes(variant, commands);
    const geometry = new Geometry(variant, bottom);
    const squares = geometry.rows.flat();
    const side = geometry.size * UNIT;
    const margin = side * MARGIN;
    const dark = squares
      .map((square) => geometry.centre(square))
      .map(({ x, y }) => `M${x - UNIT / 2} ${y - UNIT / 2}h${UNIT}v${UNIT}h${-UNIT}z`);
    const named = names ? squares.filter((square) => !pieceOn(position, square)) : [];
    const label = inStandardWords(() =>
      joinSentences(describePosition(position), describeShapes(shapes)),
    );
    return (
      <svg
        class="paper-diagram"
        viewBox={[-margin, -margin, side + 2 * margin, side + 2 * margin].join(" ")}
        role="img"
        aria-label={label}
      >
        <path class="paper-squares" d={dark.join("")} />
        <rect class="paper-frame" width={side} height={side} />
        <g font-size={side * 0.052}>
          {edgeLabels(variant, geometry).map(({ text, x, y }) => (
            <text key={text} x={x} y={y} dy=".35em">
              {text}
            </text>
          ))}
        </g>
        <g font-size={44}>
          {named.map((square) => (
            <text key={square} {...geometry.centre(square)} dy=".35em">
              {square}
            </text>
          ))}
        </g>
        {position.pieces.map(({ square, color, king }) => (
          <g key={square} transform={translate(geometry.centre(square))}>
            <PaperPiece color={color} king={king} />
          </g>
        ))}
        <Shapes shapes={shapes} geometry={geometry} frames />
      </svg>
    );
  }, [variant, fen, bottom, commands, names]);
}
