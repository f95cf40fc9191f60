// The games of a collection, with the player's versions laid over them. It runs in the worker.
import { Lookup, type StoredGame, type Tree } from "../../generated/pdn";
import { chunksOfText, toPdn } from "../records/text";
import type { Color } from "../rules";
import type { Collection } from "./collection";
import { freeMemory, keepInMemory, readParts } from "./parts";
import { Reading } from "./reading";
import type { Row, StoredRow } from "./rows";
import type { PositionRef } from "./search";

/** A game that the player has played or edited. It takes the place of the game of its number. */
export interface OwnVersion {
  number: number;
  tree: Tree;
  edited: boolean;
  side?: Color | undefined;
}

/** In place of the rank of a move: the game never reaches the position. */
export const ABSENT = -2;

type Batches = Pick<Collection, "partsKey" | "starts">;

async function readRows({ partsKey, starts }: Batches): Promise<StoredRow[]> {
  const batches = await readParts(partsKey, "rows", starts.length);
  return batches.flatMap((json) => JSON.parse(json) as StoredRow[]);
}

/** Calls `found` with the place of each game that reaches the position, and its move's rank. */
async function findVisits(
  { partsKey, starts }: Batches,
  lookup: Lookup,
  found: (place: number, rank: number) => void,
): Promise<void> {
  const buckets = await readParts(partsKey, `index-${lookup.bucket()}`, starts.length);
  for (const [batch, bucket] of buckets.entries()) {
    const [visits, start = 0] = [lookup.visits(bucket), starts[batch]];
    for (let at = 0; at < visits.length; at += 2)
      found(start + (visits[at] ?? 0), visits[at + 1] ?? -1);
  }
}

/** The batch that was read last, since games are mostly opened in order. */
let latest: { key: string; games: StoredGame[] } | undefined;

/** The game at a place, counted from 0, as it was stored. */
export async function readGame(
  { partsKey, starts }: Batches,
  place: number,
): Promise<StoredGame | undefined> {
  const batch = starts.findLastIndex((start) => start <= place);
  if (batch < 0) return undefined;
  const key = `${partsKey}/${batch}`;
  if (latest?.key !== key) {
    const [json = "[]"] = await readParts(partsKey, "games", 1, batch);
    latest = { key, games: JSON.parse(json) as StoredGame[] };
  }
  return latest.games[place - (starts[batch] ?? 0)];
}

export class Contents {
  /** As they were imported. */
  readonly imported: Row[];
  /** With the player's versions. A game's number is one more than its place here. */
  rows: Row[];
  private readonly collection: Collection;
  private revision = 0;
  private own: Batches & { numbers: number[] } = { partsKey: "", starts: [], numbers: [] };

  private constructor(collection: Collection, rows: Row[]) {
    this.collection = collection;
    this.rows = this.imported = rows;
  }

  static async load(collection: Collection): Promise<Contents> {
    const rows = (await readRows(collection)).map((row, at) =>
      Object.assign(row, { collection: collection.id, number: at + 1 }),
    );
    return new Contents(collection, rows);
  }

  /** Replaces all the player's versions. They are indexed as any file is, but in memory. */
  async setOwnVersions(versions: OwnVersion[]): Promise<void> {
    if (versions.length === 0 && this.own.numbers.length === 0) return;
    // A new name makes a query that is still reading the last versions fail, rather than mix the two.
    const partsKey = `${this.collection.partsKey}/${++this.revision}`;
    const written = versions.flatMap((version) => {
      const text = toPdn(version.tree);
      return text === undefined ? [] : { ...version, text };
    });
    keepInMemory(partsKey);
    const reading = new Reading(
      chunksOfText(written.map(({ text }) => text).join("\n")),
      undefined,
    );
    while (!reading.done) {
      reading.step();
      await reading.store(partsKey);
    }
    reading.free();
    const own = { partsKey, starts: reading.starts, numbers: written.map(({ number }) => number) };
    const [ownRows, rows] = [await readRows(own), [...this.imported]];
    for (const [at, { number, edited, side }] of written.entries()) {
      const [row, fault] = [ownRows[at], this.imported[number - 1]?.fault];
      if (row)
        rows[number - 1] = { ...row, collection: this.collection.id, number, edited, side, fault };
    }
    freeMemory(this.own.partsKey);
    [this.own, this.rows] = [own, rows];
  }

  /** The position's moves, and for each row the rank of the one played, -1 or `ABSENT`. */
  async visits({ variant, fen }: PositionRef): Promise<{ moves: string[]; ranks: Int16Array }> {
    const { own } = this;
    const ranks = new Int16Array(this.rows.length).fill(ABSENT);
    const lookup = new Lookup(variant, fen);
    try {
      await findVisits(this.collection, lookup, (place, rank) => (ranks[place] = rank));
      for (const number of own.numbers) ranks[number - 1] = ABSENT;
      await findVisits(own, lookup, (place, rank) => (ranks[(own.numbers[place] ?? 0) - 1] = rank));
      return { moves: lookup.moves(), ranks };
    } finally {
      lookup.free();
    }
  }

  /** Gives each of these games in its latest version, reading each batch once. */
  async *games(numbers: number[]): AsyncGenerator<[number, StoredGame]> {
    const { own } = this;
    const ownPlaces = new Map(own.numbers.map((number, place) => [number, place]));
    const inOrder = numbers.toSorted(
      (a, b) => (ownPlaces.get(a) ?? -1) - (ownPlaces.get(b) ?? -1) || a - b,
    );
    for (const number of inOrder) {
      const place = ownPlaces.get(number);
      const game = await (place === undefined
        ? readGame(this.collection, number - 1)
        : readGame(own, place));
      if (game) yield [number, game];
    }
  }
}
