// What the library knows of a collection without reading its games.
import * as v from "valibot";
import type { Kind } from "../../base/storage/kind";

const StoredCollection = v.object({
  id: v.string(),
  name: v.string(),
  /** A hash of the file's bytes. Analyses name their file by it. */
  digest: v.string(),
  /** Names the stored parts. It changes when the file is read again. */
  partsKey: v.string(),
  /** Includes those that were removed. */
  games: v.number(),
  /** How many games come before each batch. */
  starts: v.array(v.number()),
  /** Games keep their numbers when others are removed, so that their analyses stay with them. */
  removed: v.array(v.number()),
  /** What the player chose in place of the reader's guesses. */
  variant: v.optional(v.string()),
  encoding: v.optional(v.string()),
  /** The encoding, if it had to be guessed. */
  guessed: v.optional(v.string()),
  /** Milliseconds since 1970. */
  added: v.number(),
});

export interface Collection extends v.InferOutput<typeof StoredCollection> {
  /** It could not be stored, and lasts as long as the page. */
  temporary?: boolean;
}

/** The version covers the parts too: the rows, the games and the index. */
export const COLLECTION: Kind<Collection> = {
  name: "library-collection",
  schema: StoredCollection,
  upgrades: [],
};

/** The player's own games. Nothing is stored for them, since local storage has them already. */
export const MY_GAMES: Collection = {
  id: "mine",
  name: "",
  digest: "",
  partsKey: "mine",
  games: 0,
  starts: [],
  removed: [],
  added: 0,
};

/** `number`, or else the next game in the direction of `step` that has not been removed. */
export function nearestKept(
  { games, removed }: Collection,
  number: number,
  step: 1 | -1,
): number | undefined {
  const gone = new Set(removed);
  let kept = number;
  while (gone.has(kept)) kept += step;
  return kept >= 1 && kept <= games ? kept : undefined;
}

/** A file to import. `variant` and `encoding` override the reader's guesses. */
export interface Source {
  name: string;
  blob: Blob;
  variant?: string | undefined;
  encoding?: string | undefined;
}
