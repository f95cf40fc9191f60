import { COLORS, type Position, VARIANT_RULES } from "../rules";

/** Larger tables would take a phone too long to build. */
const MAX_PIECES = 4;

/** Whether the browser builds the tables for `position`. Asking starts no worker. */
export function tablesCover({ variant, pieces }: Position): boolean {
  const [fewer = 0, more = 0] = COLORS.map(
    (color) => pieces.filter((piece) => piece.color === color).length,
  ).toSorted((a, b) => a - b);
  if (fewer === 0) return false;
  const threeKingsAgainstTwo = more === 3 && fewer === 2 && pieces.every((piece) => piece.king);
  // With short kings on 8x8 this ending is a standard lesson, and its table is still small.
  const { size, kingsFly } = VARIANT_RULES[variant];
  return pieces.length <= MAX_PIECES || (threeKingsAgainstTwo && size === 8 && !kingsFly);
}
