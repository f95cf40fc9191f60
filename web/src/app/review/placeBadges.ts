// Chooses which of the graph's marks get a badge, so that no two badges overlap.
import { fallOf, MARKS, type ReviewedMove } from "../../model/review/reviewedMoves";

/** A badge's size in rem, with the gap that is kept around it. */
const BADGE = { width: 1.5, height: 1.125 };

interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are shares of the plot's width and height, from its top left corner. */
export interface Point {
  move: ReviewedMove;
  x: number;
  y: number;
}

function severity({ mark }: ReviewedMove): number {
  return mark ? MARKS.indexOf(mark) : -1;
}

/** The worst moves' badges that fit in a plot of this size in rem, each moved to lie inside it. */
export function placeBadges(points: Point[], plot: Size): Point[] {
  const [width, height] = [BADGE.width / plot.width, BADGE.height / plot.height];
  const inside = (centre: number, size: number): number =>
    Math.min(Math.max(centre, size / 2), 1 - size / 2);
  const worstFirst = points.toSorted(
    (a, b) => severity(b.move) - severity(a.move) || fallOf(b.move) - fallOf(a.move),
  );
  const placed: Point[] = [];
  for (const point of worstFirst) {
    const [x, y] = [inside(point.x, width), inside(point.y, height)];
    if (placed.every((it) => Math.abs(it.x - x) >= width || Math.abs(it.y - y) >= height))
      placed.push({ move: point.move, x, y });
  }
  return placed.toSorted((a, b) => a.move.ply - b.move.ply);
}
