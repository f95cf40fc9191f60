// The worksheet that a teacher is putting together: positions to print, each with its answer.
import * as v from "valibot";
import { stored } from "../../base/storage";
import { checkFen, COLORS, VARIANTS } from "../rules";

export const MAX_EXERCISES = 120;
export const MAX_TITLE_LENGTH = 80;
export const MAX_QUESTION_LENGTH = 120;
export const MAX_ANSWER_LENGTH = 2000;

/** How many diagrams a page may hold. */
export const PAGE_SIZES = [2, 4, 6, 12] as const;

export const Exercise = v.object({
  variant: v.picklist(VARIANTS),
  fen: v.string(),
  bottom: v.picklist(COLORS),
  /** Its arrows and rings, as PDN commands. */
  commands: v.optional(v.string()),
  question: v.string(),
  answer: v.string(),
  /** Given for a puzzle from the packs, which is known to be a win. */
  themes: v.optional(v.array(v.string())),
});

const Worksheet = v.object({
  title: v.string(),
  exercises: v.pipe(v.array(Exercise), v.maxLength(MAX_EXERCISES)),
  perPage: v.picklist(PAGE_SIZES),
  answers: v.boolean(),
  /** Whether the arrows and rings are printed. */
  shapes: v.boolean(),
  /** Whether the empty squares show their names. */
  names: v.boolean(),
  /** Milliseconds since 1970. */
  updated: v.number(),
});

export type Exercise = v.InferOutput<typeof Exercise>;
export type Worksheet = v.InferOutput<typeof Worksheet>;

export const worksheet = stored<Worksheet>("worksheet", Worksheet, {
  title: "",
  exercises: [],
  perPage: 6,
  answers: true,
  shapes: true,
  names: false,
  updated: 0,
});

/** A worksheet holds each position once. */
export function exerciseKey({ variant, fen }: Pick<Exercise, "variant" | "fen">): string {
  return `${variant} ${fen}`;
}

/** An imported file may hold anything, so a position that cannot be read is left out. */
export function exercisesOf({ exercises }: Worksheet): Exercise[] {
  return exercises.filter(({ variant, fen }) => "fen" in checkFen(variant, fen));
}

export function changeWorksheet(change: Partial<Worksheet>): void {
  worksheet.update((now) => ({ ...now, ...change, updated: Date.now() }));
}

/** `change` gets the list as it is stored now, which another tab may have added to. */
export function changeExercises(change: (now: Exercise[]) => Exercise[]): void {
  worksheet.update((now) => ({ ...now, exercises: change(exercisesOf(now)), updated: Date.now() }));
}

/** Adds at the end while there is room. A position that is already there is replaced in its place. */
export function withAdded(exercises: Exercise[], added: Exercise[]): Exercise[] {
  const byKey = new Map([...exercises, ...added].map((it) => [exerciseKey(it), it]));
  return [...byKey.values()].slice(0, MAX_EXERCISES);
}

export function withMoved(exercises: Exercise[], key: string, step: number): Exercise[] {
  const index = exercises.findIndex((it) => exerciseKey(it) === key);
  const [moved, other] = [exercises[index], exercises[index + step]];
  return moved && other ? exercises.with(index, other).with(index + step, moved) : exercises;
}

/** Keeps the positions of both while there is room. In all else, the later one decides. */
export function mergeWorksheets(own: Worksheet, theirs: Worksheet): Worksheet {
  const [earlier, later] = theirs.updated > own.updated ? [own, theirs] : [theirs, own];
  const exercises = withAdded(own.exercises, [...earlier.exercises, ...later.exercises]);
  return { ...later, title: later.title || earlier.title, exercises };
}
