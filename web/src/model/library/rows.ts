// A game as a list shows it and a search tests it. The worker keeps these in memory.
import type { Finding, Score, Summary } from "../../generated/pdn";
import { searchable } from "../records/search";
import { tagOf } from "../records/tree";
import type { Color, Variant } from "../rules";

export interface StoredRow extends Omit<Summary, "tags" | "result" | "fault" | "movesHash"> {
  white: string;
  black: string;
  event: string;
  date: string;
  /** All its tags, as `searchable` gives them. */
  text: string;
  variant?: Variant | undefined;
  result?: Score | undefined;
  fault?: Finding | undefined;
  /** Equal for games with the same main line. A game that cannot be compared has none. */
  movesHash?: number | undefined;
}

export interface Row extends StoredRow {
  /** The id of its collection, and its number there, counted from 1. */
  collection: string;
  number: number;
  /** The player has changed it on the analysis board. */
  edited?: boolean | undefined;
  /** In the player's own games, the side that they had, if it was only one. */
  side?: Color | undefined;
}

export function rowOf({ tags, ...summary }: Summary, variant: Variant | undefined): StoredRow {
  const tag = (name: string): string => tagOf(tags, name) ?? "";
  const [white, black, event, date] = [tag("White"), tag("Black"), tag("Event"), tag("Date")];
  return { ...summary, white, black, event, date, text: searchable(tags), variant };
}

/** Names a game within the library. */
export function keyOf({ collection, number }: Pick<Row, "collection" | "number">): string {
  return `${collection}/${number}`;
}

/** The first and the last day that a date may mean, each as the number YYYYMMDD. */
export type Days = [first: number, last: number];

/** Reads `1998.04.02`, `1998-4`, `1998.??.??`, `19980402`, `02.04.1998` and `1998年4月2日`. */
export function daysOf(date: string): Days | undefined {
  const text = date.normalize("NFKC").replace(/^\s*(\d{4})(\d\d)(\d\d)\s*$/, "$1.$2.$3");
  const parts = text.match(/\d+|\?+/g) ?? [];
  const at = parts.findIndex((part) => /^\d{4}$/.test(part));
  if (at < 0) return undefined;
  const rest = at === 0 ? parts.slice(1) : parts.slice(0, at).toReversed();
  const [year, month = 0, day = 0] = [Number(parts[at]) * 10_000, ...rest.map(Number)];
  if (!(month >= 1 && month <= 12)) return [year, year + 1231];
  const first = year + month * 100;
  return day >= 1 && day <= 31 ? [first + day, first + day] : [first, first + 31];
}
