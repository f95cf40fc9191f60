import { type Color, layoutOf, type Variant, VARIANT_RULES } from "../../model/rules";

/** The side of one square in the board's drawing. */
export const UNIT = 100;

export interface Point {
  x: number;
  y: number;
}

/** Where a variant's squares lie on the screen, with one side at the bottom. */
export class Geometry {
  readonly size: number;
  /** Whether the top left square is a playable one. */
  readonly mirrored: boolean;
  /** The playable squares as they are seen: rows from the top, each from the left. */
  readonly rows: string[][];
  private readonly centres = new Map<string, Point>();

  constructor(variant: Variant, bottom: Color) {
    const { size, mirrored } = VARIANT_RULES[variant];
    const { squares } = layoutOf(variant);
    const seen = (index: number): number => (bottom === "white" ? index : size - 1 - index);
    this.size = size;
    this.mirrored = mirrored;
    this.rows = Array.from({ length: size }, () => Array<string>(size / 2).fill(""));
    for (const { name, row, column } of squares) {
      this.centres.set(name, { x: (seen(column) + 0.5) * UNIT, y: (seen(row) + 0.5) * UNIT });
      this.rows[seen(row)]?.splice(Math.floor(seen(column) / 2), 1, name);
    }
  }

  centre(square: string): Point {
    return this.centres.get(square) ?? { x: 0, y: 0 };
  }

  /** The playable square under `point`. */
  squareAt({ x, y }: Point): string | undefined {
    const [column, row] = [Math.floor(x / UNIT), Math.floor(y / UNIT)];
    const isDark = (row + column) % 2 === (this.mirrored ? 0 : 1);
    return isDark ? this.rows[row]?.[Math.floor(column / 2)] : undefined;
  }

  contains({ x, y }: Point): boolean {
    return Math.min(x, y) >= 0 && Math.max(x, y) < this.size * UNIT;
  }

  /** The playable square at a distance, in squares of either colour, from `square`. */
  beside(square: string, right: number, down: number): string | undefined {
    const { x, y } = this.centre(square);
    return this.squareAt({ x: x + right * UNIT, y: y + down * UNIT });
  }
}

export function translate({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}
