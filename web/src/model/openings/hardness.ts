// How hard an opening is, by the book's score.
import type { BookLine } from "../book";
import { type Color, opponent } from "../rules";

export const GRADES = ["even", "slight", "hard", "severe"] as const;

/** Each grade spans this many hundredths of a man. The first is what the book plays as level. */
const GRADE_WIDTH = 10;

export interface Hardness {
  /** How far the weaker side is behind, in hundredths of a man. */
  deficit: number;
  grade: (typeof GRADES)[number];
  /** Absent in an even opening. */
  weaker: Color | undefined;
}

/** `turn` is the side that the line's score is for. */
export function hardnessOf({ score }: Pick<BookLine, "score">, turn: Color): Hardness {
  const deficit = Math.abs(score);
  const grade = GRADES[Math.floor(deficit / GRADE_WIDTH)] ?? "severe";
  const weaker = score < 0 ? turn : opponent(turn);
  return { deficit, grade, weaker: grade === "even" ? undefined : weaker };
}
