/** In pixels: the space between boards, and the two lines of names around each. */
const GAP = 12;
const NAMES_HEIGHT = 56;
const SMALLEST_BOARD = 140;

/** The number of columns in which `count` boards are largest, and the side of a board. */
export function columnsFor(
  count: number,
  width: number,
  height: number,
): { columns: number; side: number } {
  const share = (length: number, parts: number): number => (length - GAP * (parts - 1)) / parts;
  let best = { columns: 1, side: 0 };
  for (let columns = 1; columns <= count; columns += 1) {
    const side = Math.min(
      share(width, columns),
      share(height, Math.ceil(count / columns)) - NAMES_HEIGHT,
    );
    if (side > best.side) best = { columns, side };
  }
  if (best.side >= SMALLEST_BOARD) return best;
  const columns = Math.max(1, Math.min(count, Math.floor((width + GAP) / (SMALLEST_BOARD + GAP))));
  return { columns, side: share(width, columns) };
}
