// Answers the page's questions about collections. It runs in the worker.
import { nextTask } from "../../base/ui/nextTask";
import { exportGame, type Opened, openGame, type Tree } from "../../generated/pdn";
import { searchable } from "../records/search";
import type { Color } from "../rules";
import type { Collection } from "./collection";
import { ABSENT, Contents, type OwnVersion, readGame } from "./contents";
import { keyOf, type Row } from "./rows";
import { duplicatesIn, type Filter, type PositionRef, rowTest, type Sort, sorted } from "./search";

/** Limits the games that `gamesLike` finds by tags, since in some files all have the same ones. */
const MAX_SAME_TAGS = 100;

/** How many games are written between two reports of progress. */
const EXPORT_STEP = 500;

export interface Query {
  collections: Collection[];
  filter: Filter;
  sort: Sort;
  /** For the order of names. */
  language: string;
}

export interface Found {
  total: number;
  rows: (Row & { spare: boolean })[];
  /** How many of all that were found are duplicates that can go. */
  spare: number;
  /** Of the collections' games, whatever the filter. */
  counts: { games: number; faulty: number; edited: number };
}

/** A move, and the results of the games in which it was played. */
export interface Continuation {
  move: string;
  /** All of those games, including the ones with no result. */
  games: number;
  white: number;
  draw: number;
  black: number;
}

export interface Explored {
  /** How many games reach the position, including those that end in it. */
  games: number;
  /** The most played first. */
  moves: Continuation[];
}

/** By `Collection.partsKey`. */
const loaded = new Map<string, Promise<Contents>>();

function contentsOf(collection: Collection): Promise<Contents> {
  const { partsKey } = collection;
  const contents = loaded.get(partsKey) ?? Contents.load(collection);
  loaded.set(partsKey, contents);
  contents.catch(() => loaded.delete(partsKey));
  return contents;
}

/** Sorting is the slow part, and one order serves while the player changes the filter. */
let order: { key: string; lists: Row[][]; rows: Row[]; counts: Found["counts"] } | undefined;

function inOrder(
  { collections, sort, language }: Query,
  lists: Row[][],
): NonNullable<typeof order> {
  const key = JSON.stringify([sort, language, collections.map(({ removed }) => removed)]);
  if (order?.key === key && order.lists.every((list, at) => list === lists[at])) return order;
  const rows = lists.flatMap((list, at) => {
    const removed = new Set(collections[at]?.removed);
    return list.filter((row) => !removed.has(row.number));
  });
  const counts = {
    games: rows.length,
    faulty: rows.filter((row) => row.fault).length,
    edited: rows.filter((row) => row.edited).length,
  };
  return (order = { key, lists, rows: sorted(rows, sort, language), counts });
}

async function reachingTest(
  collections: Collection[],
  anyOf: PositionRef[],
): Promise<(row: Row) => boolean> {
  const byCollection = new Map<string, Int16Array[]>();
  for (const collection of collections) {
    const contents = await contentsOf(collection);
    const visits = await Promise.all(anyOf.map((position) => contents.visits(position)));
    byCollection.set(
      collection.id,
      visits.map(({ ranks }) => ranks),
    );
  }
  return ({ collection, number }) =>
    byCollection.get(collection)?.some((ranks) => ranks[number - 1] !== ABSENT) === true;
}

async function find(
  query: Query,
): Promise<{ rows: Row[]; spare: Set<Row>; counts: Found["counts"] }> {
  const { collections, filter } = query;
  const lists = (await Promise.all(collections.map(contentsOf))).map(({ rows }) => rows);
  const { rows: all, counts } = inOrder(query, lists);
  let rows = all;
  for (const anyOf of filter.reaching ?? [])
    rows = rows.filter(await reachingTest(collections, anyOf));
  rows = rows.filter(rowTest(filter));
  const found = filter.duplicates
    ? duplicatesIn(rows, filter.duplicates)
    : { rows, spare: new Set<Row>() };
  return { ...found, counts };
}

function numbersOf(rows: Iterable<Row>): Map<string, number[]> {
  const numbers = new Map<string, number[]>();
  for (const { collection, number } of rows)
    if (!numbers.get(collection)?.push(number)) numbers.set(collection, [number]);
  return numbers;
}

/** A game as it was imported, without the player's edits. */
async function game(collection: Collection, number: number): Promise<Opened | undefined> {
  const stored = await readGame(collection, number - 1);
  return stored && openGame(stored, number);
}

export const queries = {
  game,
  /** The games that have one of `numbers`, or one of these sets of tags. */
  async gamesLike(
    collection: Collection,
    numbers: number[],
    tags: Tree["tags"][],
  ): Promise<Opened[]> {
    const byTags = new Map(tags.map((own): [string, number[]] => [searchable(own), []]));
    for (const row of (await contentsOf(collection)).imported)
      byTags.get(row.text)?.push(row.number);
    const wanted = [
      ...numbers,
      ...[...byTags.values()].flatMap((it) => it.slice(0, MAX_SAME_TAGS)),
    ];
    const games = [];
    for (const number of [...new Set(wanted)].toSorted((a, b) => a - b))
      games.push(await game(collection, number));
    return games.filter((it) => it !== undefined);
  },
  async setOwnVersions(collection: Collection, versions: OwnVersion[]): Promise<void> {
    await (await contentsOf(collection)).setOwnVersions(versions);
  },
  /** Lists what is found from `first` up to `end`. */
  async search(query: Query, first: number, end: number): Promise<Found> {
    const { rows, spare, counts } = await find(query);
    const listed = rows.slice(first, end).map((row) => ({ ...row, spare: spare.has(row) }));
    return { total: rows.length, rows: listed, spare: spare.size, counts };
  },
  /** The numbers of the games that are found, or of the spare ones, by their collection's id. */
  async numbers(query: Query, which: "rows" | "spare"): Promise<Map<string, number[]>> {
    return numbersOf((await find(query))[which]);
  },
  /** A game that reaches the position more than once counts with the move of its first visit. */
  async explore(collection: Collection, position: PositionRef, side?: Color): Promise<Explored> {
    const contents = await contentsOf(collection);
    const { moves, ranks } = await contents.visits(position);
    const tallies = moves.map((move) => ({ move, games: 0, white: 0, draw: 0, black: 0 }));
    for (const number of collection.removed) ranks[number - 1] = ABSENT;
    let games = 0;
    contents.rows.forEach((row, at) => {
      const rank = ranks[at] ?? ABSENT;
      if (rank === ABSENT || (side && row.side !== side)) return;
      games++;
      const tally = tallies[rank];
      if (tally) tally.games++;
      if (tally && row.result) tally[row.result]++;
    });
    const played = tallies.filter((tally) => tally.games > 0);
    return { games, moves: played.toSorted((a, b) => b.games - a.games) };
  },
  /** What is found, as PDN and in its order. It gives up as soon as `goOn` says so. */
  async pdn(
    query: Query,
    goOn: (written: number, total: number) => Promise<boolean> | boolean,
  ): Promise<Blob | undefined> {
    const { rows } = await find(query);
    const [numbers, texts] = [numbersOf(rows), new Map<string, string>()];
    for (const collection of query.collections) {
      const contents = await contentsOf(collection);
      for await (const [number, stored] of contents.games(numbers.get(collection.id) ?? [])) {
        texts.set(keyOf({ collection: collection.id, number }), `${exportGame(stored)}\n`);
        if (texts.size % EXPORT_STEP > 0) continue;
        await nextTask();
        if (!(await goOn(texts.size, rows.length))) return undefined;
      }
    }
    return new Blob(
      rows.map((row) => texts.get(keyOf(row)) ?? ""),
      { type: "application/octet-stream" },
    );
  },
};
