// The names of openings. They belong to positions, so the order of the moves does not matter.
import table from "../../../content/openings/names.tsv?raw";
import { type Game, layoutOf, replay, type Variant } from "../rules";

export interface Opening {
  variant: string;
  moves: string[];
  /** By language, and under `original` the Russian original of a translated name. */
  names: Record<string, string | undefined>;
}

const [header = [], ...rows] = table
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split("\t"));

export const OPENINGS: Opening[] = rows.map(([variant = "", moves = "", ...names]) => ({
  variant,
  moves: moves.split(" "),
  names: Object.fromEntries(header.slice(2).map((column, index) => [column, names[index]])),
}));

/** So many openings are replayed in one task, which keeps it short on a phone. */
const BATCH = 3;

/** The openings of one variant, by the position that each reaches. */
export type OpeningIndex = Map<string | undefined, Opening>;

export async function indexOpenings(variant: Variant): Promise<OpeningIndex> {
  const { start: fen } = layoutOf(variant);
  const book: OpeningIndex = new Map();
  for (const opening of OPENINGS.filter((it) => it.variant === variant)) {
    if (book.size % BATCH === 0) await new Promise((resume) => setTimeout(resume));
    book.set(replay({ variant, fen, moves: opening.moves }).position.fen, opening);
  }
  return book;
}

/** The last named position that `game` has passed through in its first `ply` moves. */
export function openingOf(
  book: OpeningIndex,
  { fen, routes }: Game,
  ply: number,
): Opening | undefined {
  const passed = [fen, ...routes.slice(0, ply).map((route) => route.after)];
  return book.get(passed.findLast((position) => book.has(position)));
}
