import "./coordinates.css";
import type { VNode } from "preact";
import { classes } from "../../base/ui/classes";
import { type Piece, type Variant, VARIANT_RULES } from "../../model/rules";
import { type Geometry, UNIT } from "./geometry";
import { useNodeCache } from "./useNodeCache";

interface Props {
  variant: Variant;
  geometry: Geometry;
  /** On a small board, a name that shares its square with a piece is left out. */
  pieces: Piece[];
  /** The squares of each arrow and route. A name in a corner that one crosses is left out. */
  lines: string[][];
  /** The squares that have no room for a name, such as those with a ring around their piece. */
  ringed?: string[];
  /** The dark squares that are highlighted, and so need dark text. */
  lit?: string[];
}

/** The squares whose top left corner one of `lines` crosses. */
function crossedCorners(geometry: Geometry, lines: string[][]): string[] {
  return lines.flatMap((line) =>
    line.slice(1).flatMap((to, index) => {
      const [a, b] = [geometry.centre(line[index] ?? to), geometry.centre(to)];
      if (a.x - b.x !== a.y - b.y) return [];
      const [upper, steps] = [a.y < b.y ? a : b, Math.abs(a.y - b.y) / UNIT];
      return Array.from({ length: steps }, (_, step) => (step + 1) * UNIT).flatMap(
        (offset) => geometry.squareAt({ x: upper.x + offset, y: upper.y + offset }) ?? [],
      );
    }),
  );
}

/** A number in each square, or letters and ranks along two edges. */
export function Coordinates(props: Props): VNode {
  const { variant, geometry, pieces, lines, ringed = [], lit = [] } = props;
  const { rows, size } = geometry;
  const cached = useNodeCache(geometry);
  const occupied = new Set(pieces.map(({ square }) => square));
  /** `square` is the dark square that the text stands on, if it stands on one. */
  const label = (text: string, square: string | undefined, place: object): VNode | null => {
    const look = classes(
      (square === undefined || lit.includes(square)) && "on-light",
      square !== undefined && occupied.has(square) && "beside-piece",
    );
    if (square !== undefined && ringed.includes(square)) return null;
    return cached(`${text} ${look}`, () => (
      <text key={text} class={look || undefined} {...place}>
        {text}
      </text>
    ));
  };

  if (VARIANT_RULES[variant].algebraic) {
    return (
      <g class="coordinates algebraic">
        {rows.map(([square = ""], row) =>
          label(square.slice(1), row % 2 ? square : undefined, {
            x: 3,
            y: row * UNIT + 3,
            dy: ".75em",
          }),
        )}
        {rows.slice(-2).flatMap((row, index) =>
          row.map((square) =>
            label(square.slice(0, 1), index % 2 ? square : undefined, {
              x: geometry.centre(square).x + 48,
              y: size * UNIT - 5,
              "text-anchor": "end",
            }),
          ),
        )}
      </g>
    );
  }
  const crossed = crossedCorners(geometry, lines);
  return (
    <g class="coordinates">
      {rows
        .flat()
        .filter((square) => !crossed.includes(square))
        .map((square) => {
          const { x, y } = geometry.centre(square);
          // Two digits get a fixed width, so that they clear a piece whatever the device's font.
          const width = square.length > 1 && {
            textLength: "1.05em",
            lengthAdjust: "spacingAndGlyphs",
          };
          return label(square, square, { x: x - 48, y: y - 47.5, dy: ".74em", ...width });
        })}
    </g>
  );
}
