// The names of openings. They belong to positions, so the order of the moves does not matter.
import table from "../../../content/openings/names.tsv?raw";
import { FALLBACK_LANGUAGE, language } from "../../base/i18n";
import { nextTask } from "../../base/ui/nextTask";
import { BALLOTS } from "../player/setup";
import { type Game, layoutOf, replay, routesOf, type Variant } from "../rules";
import { deckOf, takesBallot } from "./ballots";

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

/**
 * This many openings are replayed before yielding to the event loop, to keep a phone responsive.
 */
const BATCH = 3;
const BALLOT_BATCH = 20;

/** The openings of one variant, by the position that each reaches. */
export type OpeningIndex = Map<string | undefined, Opening>;

async function buildIndex(variant: Variant): Promise<OpeningIndex> {
  const { start: fen } = layoutOf(variant);
  const index: OpeningIndex = new Map();
  for (const opening of OPENINGS.filter((it) => it.variant === variant)) {
    if (index.size % BATCH === 0) await nextTask();
    index.set(replay({ variant, fen, moves: opening.moves }).position.fen, opening);
  }
  return index;
}

const indexes = new Map<Variant, Promise<OpeningIndex>>();

export function indexOpenings(variant: Variant): Promise<OpeningIndex> {
  const index = indexes.get(variant) ?? buildIndex(variant);
  indexes.set(variant, index);
  return index;
}

/**
 * The opening of the ballot that leads to `fen`, if one does. An online game starts there without
 * the ballot's moves, and so without the named positions among them.
 */
export async function ballotOpening(variant: Variant, fen: string): Promise<Opening | undefined> {
  const { start } = layoutOf(variant);
  if (fen === start || !takesBallot(variant, start)) return undefined;
  for (const [at, moves] of BALLOTS.flatMap(deckOf).entries()) {
    if (at % BALLOT_BATCH === 0) await nextTask();
    if (routesOf({ variant, fen: start, moves }).at(-1)?.after !== fen) continue;
    return openingOf(
      await indexOpenings(variant),
      replay({ variant, fen: start, moves }),
      Infinity,
    );
  }
  return undefined;
}

/** In the reader's language if it has a name there. It is empty for no opening. */
export function openingName(opening: Opening | undefined): string {
  return opening?.names[language()] || (opening?.names[FALLBACK_LANGUAGE] ?? "");
}

/** The last named position that `game` has passed through in its first `ply` moves. */
export function openingOf(
  index: OpeningIndex,
  { fen, routes }: Game,
  ply: number,
): Opening | undefined {
  const passed = [fen, ...routes.slice(0, ply).map((route) => route.after)];
  return index.get(passed.findLast((position) => index.has(position)));
}
