// What the files in content/endgames become once build/endgames.ts has compiled them.
import type { Variant } from "../rules";
import type { Illustration } from "./guide";

export const DRILL_SIDES = ["attack", "defend"] as const;

export type DrillSide = (typeof DRILL_SIDES)[number];

/** A line that a lesson steps through. It is the same in every language. */
export interface Example {
  /** Whose move it is. */
  side: DrillSide;
  fen: string;
  moves: string[];
  /** Squares to draw attention to, by the number of the note that they go with. */
  marks: Record<string, string[]>;
  /** Moves that would throw the result away, by the number of moves played. */
  wrong: Record<string, string[]>;
}

/** A drill of one variant, as the page knows it. Its texts are HTML. */
export interface Lesson {
  variant: Variant;
  drill: string;
  title: string;
  /** One line, for the list. */
  summary: string;
  paragraphs: string[];
  /** The method in a sentence or two, which the practice repeats. */
  tips: Record<DrillSide, string>;
  example: Example;
  /** The example's caption and notes. The notes are keyed by ply. */
  figure: Illustration;
}
