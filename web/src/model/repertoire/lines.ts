// The lines that the player is learning by heart, and when each is due.
import * as v from "valibot";
import { lazyCollection } from "../../base/storage";
import { Memory, Time } from "../repetition/schedule";
import { COLORS, type Game, replay, VARIANTS } from "../rules";

export const MAX_LINES = 1000;
export const MAX_PLIES = 200;
export const MAX_TITLE_LENGTH = 80;

/** In an address, it stands for the lines that are due when it is opened. */
export const TRAIN_DUE = "due";

const TrainedLine = v.object({
  variant: v.picklist(VARIANTS),
  fen: v.string(),
  /** They end with a move by `side`. */
  moves: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(MAX_PLIES)),
  /** The side whose moves the player learns. */
  side: v.picklist(COLORS),
  /** For a line from the book: how many of the moves make the opening that it was chosen from. */
  opening: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  /** What the player called it. */
  title: v.optional(v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH))),
  added: Time,
  /** Absent until it has been tried. */
  review: v.optional(v.object({ due: Time, last: Time, memory: Memory })),
});

export type TrainedLine = v.InferOutput<typeof TrainedLine>;

/** Each line has a key of its own, so that removing one reaches the player's other devices. */
export const trainedLines = lazyCollection<TrainedLine>("opening-line", TrainedLine);

export interface StoredLine {
  id: string;
  line: TrainedLine;
}

/** A new line is due at once. */
export function dueTime({ review, added }: TrainedLine): number {
  return review?.due ?? added;
}

export function isDue({ review }: TrainedLine, now: number = Date.now()): boolean {
  return !review || review.due <= now;
}

/** In all variants, from the one that is due first. */
export function allLines(): StoredLine[] {
  const stored = trainedLines.ids().flatMap((id) => {
    const line = trainedLines.get(id);
    return line ? [{ id, line }] : [];
  });
  return stored.toSorted((a, b) => dueTime(a.line) - dueTime(b.line) || (a.id < b.id ? -1 : 1));
}

export function dueLines(now: number = Date.now()): StoredLine[] {
  return allLines().filter(({ line }) => isDue(line, now));
}

/** Returns `undefined` if the line is damaged. */
export function replayLine({ variant, fen, moves, side }: TrainedLine): Game | undefined {
  try {
    const game = replay({ variant, fen, moves });
    return game.routes.at(-1)?.color === side ? game : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Of two records of a line, the one that was tried later holds. If the line was added twice, as on
 * a new device, the one with more tries does, or a first try would replace months of practice.
 */
export function mergeLines(own: TrainedLine, theirs: TrainedLine): TrainedLine {
  if (!replayLine(theirs)) return own;
  if (!replayLine(own)) return theirs;
  const tries = ({ review }: TrainedLine): number => review?.memory.reps ?? 0;
  const tried = ({ review }: TrainedLine): number => review?.last ?? 0;
  const moreTries = own.added === theirs.added ? 0 : tries(theirs) - tries(own);
  const [kept, other] =
    (moreTries || tried(theirs) - tried(own)) > 0 ? [theirs, own] : [own, theirs];
  return withTitle(kept, other.title);
}

/** Gives a line `title`, unless it has one. */
export function withTitle(line: TrainedLine, title: string | undefined): TrainedLine {
  return title && !line.title ? { ...line, title } : line;
}
