// What the files in content/guide become once build/content.ts has compiled them.
import type { Variant } from "../rules";

/** The variant that the guide's course teaches. A diagram that names no variant is of this one. */
export const GUIDE_VARIANT: Variant = "english";

/** A position, and what the reader can do with it. It is the same in every language. */
export interface Diagram {
  variant: Variant;
  /** Absent for the start of a game. */
  fen?: string | undefined;
  /** Moves that lead from `fen` to the position shown. */
  after: string[];
  /** The reader's moves and the replies. Without any, every legal move is a right answer. */
  lines: { moves: string[]; wrong: boolean }[];
  /** An illegal move to try, and the code of its refusal. */
  refused?: { move: string; code: string } | undefined;
  marks: string[];
  /** Whether the right moves are drawn. */
  arrows: boolean;
  /** Whether it is a game against the computer, with no answer. */
  free: boolean;
  /** Whether it only shows the names of the squares. */
  names: boolean;
}

/** A diagram's texts in one language, as HTML. */
export interface Illustration {
  id: string;
  caption: string;
  /** By `task`, `done`, or a move. */
  notes: Record<string, string>;
  /** In the guide a text brings its own diagrams, so that a page fetches no others. */
  guideDiagram?: Diagram;
}

export interface Heading {
  kind: "heading";
  level: number;
  id: string;
  html: string;
}

export const GALLERIES = ["figure", "point", "task", "variant"] as const;

export const WIDGETS = ["shortcuts", "contents", "drill", "play"] as const;

/** Illustrations of one kind that follow each other. */
export interface Gallery {
  kind: (typeof GALLERIES)[number];
  items: Illustration[];
}

export type Block =
  Heading | Gallery | { kind: "prose"; html: string } | { kind: (typeof WIDGETS)[number] };
