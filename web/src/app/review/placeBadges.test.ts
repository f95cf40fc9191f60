import { expect, test } from "vitest";
import type { Mark, ReviewedMove } from "../../model/review/reviewedMoves";
import { placeBadges } from "./placeBadges";

const point = (ply: number, mark: Mark, y: number) => ({
  move: { ply, mark, before: 0.5, after: 0.3 } as ReviewedMove,
  x: ply / 100,
  y,
});
const plies = (points: ReturnType<typeof point>[], width: number) =>
  placeBadges(points, { width, height: 4 }).map(({ move }) => move.ply);

test("of marks that are too close, the worst keeps its badge", () => {
  const points = [point(50, "inaccuracy", 0.5), point(52, "blunder", 0.6), point(54, "mistake", 0)];
  expect(plies(points, 20)).toEqual([52, 54]);
  expect(plies(points, 100)).toEqual([50, 52, 54]);
});

test("badges are compared where they stand once they are inside the plot", () => {
  expect(plies([point(92, "mistake", 1), point(100, "blunder", 1)], 20)).toEqual([100]);
});
