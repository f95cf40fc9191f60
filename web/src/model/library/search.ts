// Filters and sorts rows, and finds the duplicates among them.
import type { Score } from "../../generated/pdn";
import { matcher, normalize } from "../records/search";
import type { Color, Variant } from "../rules";
import { MY_GAMES } from "./collection";
import { daysOf, keyOf, type Row } from "./rows";

export const SORTS = [
  "number",
  "newest",
  "oldest",
  "white",
  "black",
  "event",
  "longest",
  "shortest",
] as const;

export type Sort = (typeof SORTS)[number];

/** `games` have the same moves, players and date, and `moves` need only the same moves. */
export const DUPLICATES = ["games", "moves"] as const;

export type Duplicates = (typeof DUPLICATES)[number];

export interface PositionRef {
  variant: Variant;
  fen: string;
}

export interface Filter {
  words?: string | undefined;
  player?: string | undefined;
  event?: string | undefined;
  /** Dates, as `daysOf` reads them. */
  from?: string | undefined;
  to?: string | undefined;
  /** `won` and `lost` are said of `player`, or else of the player's own side. */
  result?: Score | "won" | "lost" | "none" | undefined;
  /** The side that `player` had, or else the player's own. */
  side?: Color | undefined;
  variant?: Variant | undefined;
  faulty?: boolean | undefined;
  edited?: boolean | undefined;
  /** A game must reach one position of each list. */
  reaching?: PositionRef[][] | undefined;
  duplicates?: Duplicates | undefined;
  /** Games, by `keyOf`. */
  among?: string[] | undefined;
}

/** Names, events and dates repeat, so each is worked on once. */
function memoized<T>(compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (!known.has(text)) known.set(text, compute(text));
    return known.get(text) as T;
  };
}

function hasWords(words: string): (text: string) => boolean {
  const wanted = normalize(words).match(/[^\s,]+/g) ?? [];
  return memoized((text) => {
    const plain = normalize(text);
    return wanted.every((word) => plain.includes(word));
  });
}

function playerTest({ player, side, result }: Filter): (row: Row) => boolean {
  const isNamed = player?.trim() ? hasWords(player) : undefined;
  const sides: Color[] = side ? [side] : ["white", "black"];
  const scored = (row: Row, color: Color): boolean => {
    if (result === "won") return row.result === color;
    return result !== "lost" || row.result === (color === "white" ? "black" : "white");
  };
  return (row) =>
    sides.some((it) => (isNamed ? isNamed(row[it]) : row.side === it) && scored(row, it));
}

function dateTest({ from = "", to = "" }: Filter): ((row: Row) => boolean) | undefined {
  const [first, last] = [daysOf(from)?.[0], daysOf(to)?.[1]];
  if (first === undefined && last === undefined) return undefined;
  const isWithin = memoized((date) => {
    const days = daysOf(date);
    return days !== undefined && days[1] >= (first ?? 0) && days[0] <= (last ?? Infinity);
  });
  return (row) => isWithin(row.date);
}

/** Tests all of `filter` but the positions and the duplicates. */
export function rowTest(filter: Filter): (row: Row) => boolean {
  const { words, player, event, result, side, variant, faulty, edited, among } = filter;
  const [hasAll, isEvent, keys] = [matcher(words ?? ""), hasWords(event ?? ""), new Set(among)];
  const isPersonal = result === "won" || result === "lost";
  const tests = [
    variant && ((row: Row) => row.variant === variant),
    faulty && ((row: Row) => row.fault !== undefined),
    edited && ((row: Row) => row.edited === true),
    result && !isPersonal && ((row: Row) => (row.result ?? "none") === result),
    (player?.trim() || side || isPersonal) && playerTest(filter),
    event && ((row: Row) => isEvent(row.event)),
    dateTest(filter),
    words && ((row: Row) => hasAll(row.number, row.text)),
    among && ((row: Row) => keys.has(keyOf(row))),
  ].filter((test) => typeof test === "function");
  return (row) => tests.every((test) => test(row));
}

/** Puts a game that lacks what is sorted by after all the others. */
const LAST = Number.MAX_SAFE_INTEGER;

function rankerFor(
  rows: Row[],
  sort: Exclude<Sort, "number">,
  language: string,
): (row: Row) => number {
  if (sort === "longest") return (row) => -row.plies;
  if (sort === "shortest") return (row) => row.plies;
  if (sort === "newest" || sort === "oldest") {
    const sign = sort === "newest" ? -1 : 1;
    const rankOf = memoized((date) => sign * (daysOf(date)?.[0] ?? sign * LAST));
    return (row) => rankOf(row.date);
  }
  const collator = new Intl.Collator(language, { numeric: true });
  const texts = [...new Set(rows.map((row) => row[sort]))].toSorted((a, b) =>
    collator.compare(a, b),
  );
  const ranks = new Map(texts.map((text, rank) => [text, text ? rank : LAST]));
  return (row) => ranks.get(row[sort]) ?? LAST;
}

/** Ties keep their order, except that of one day's games the last is the newest. */
export function sorted(rows: Row[], sort: Sort, language: string): Row[] {
  if (sort === "number") return rows;
  const rankOf = rankerFor(rows, sort, language);
  return (sort === "newest" ? rows.toReversed() : rows)
    .map((row) => ({ row, rank: rankOf(row) }))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ row }) => row);
}

function groupsOf(rows: Row[], by: (row: Row) => unknown): Row[][] {
  const groups = new Map<unknown, Row[]>();
  for (const row of rows) {
    const key = by(row);
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

/**
 * The games that have a duplicate, group by group, and the `spare` ones. Those are all but the one
 * with the most notes, which comes first, and any that the player has played or edited.
 */
export function duplicatesIn(rows: Row[], kind: Duplicates): { rows: Row[]; spare: Set<Row> } {
  // "Tinsley, Marion" is "Marion Tinsley".
  const nameOf = memoized((name) =>
    normalize(name)
      .match(/[\p{L}\p{N}]+/gu)
      ?.toSorted()
      .join(),
  );
  const dayOf = memoized((date) => daysOf(date)?.[0]);
  const heading = (row: Row): string =>
    [nameOf(row.white), nameOf(row.black), dayOf(row.date)].join("/");
  const isOwn = (row: Row): boolean => row.edited === true || row.collection === MY_GAMES.id;
  const comparable = rows.filter((row) => row.movesHash !== undefined);
  const groups = groupsOf(comparable, (row) => row.movesHash)
    .flatMap((group) => (kind === "games" ? groupsOf(group, heading) : [group]))
    .map((group) =>
      group.toSorted(
        (a, b) =>
          b.notes - a.notes ||
          Number(isOwn(b)) - Number(isOwn(a)) ||
          Number(b.result !== undefined) - Number(a.result !== undefined),
      ),
    );
  const spare = groups.flatMap((group) => group.slice(1).filter((row) => !isOwn(row)));
  return { rows: groups.flat(), spare: new Set(spare) };
}
