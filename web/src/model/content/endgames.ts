// What the files in content/endgames become once build/content.ts has compiled them.
import type { Variant } from "../rules";

export const DRILL_SIDES = ["attack", "defend"] as const;

export type DrillSide = (typeof DRILL_SIDES)[number];

/** A line that a lesson steps through. It is the same in every language. */
export interface Example {
  drill: string;
  variants: Variant[];
  /** Whose move it is. */
  side: DrillSide;
  fen: string;
  moves: string[];
  /** Squares to draw attention to, by the number of the note that they go with. */
  marks: Record<string, string[]>;
  /** Moves that would throw the result away, by the number of moves played. */
  wrong: Record<string, string[]>;
}
