// What the files in content/lessons become once build/lessons.ts has compiled them.
import type { Variant } from "../rules";
import type { Diagram, Illustration } from "./guide";

/** What every page may know of a lesson without fetching its text. */
export interface LessonEntry {
  id: string;
  /** The coach's topics and the puzzles' themes that it teaches. */
  topics: string[];
}

export interface LessonIndex {
  /** A lesson that several variants have is here once. */
  entries: LessonEntry[];
  /** Each variant's lessons in teaching order, as places in `entries`. */
  courses: Record<Variant, number[]>;
}

/** A board with its words. A `figure` shows an idea, and a `task` asks for a move. */
export interface LessonStep extends Illustration {
  kind: "figure" | "task";
  diagram: Omit<Diagram, "variant">;
}

/** A lesson of one variant, in one language. Its texts are HTML. */
export interface StrategyLesson extends LessonEntry {
  title: string;
  /** One line, for the list. */
  summary: string;
  steps: LessonStep[];
  /** What to remember, which the last screen shows. */
  closing: string;
  /** The endgame drill that practises it. */
  drill?: string | undefined;
  /** The id of the step whose position is offered for a game against the computer. */
  play?: string | undefined;
}
