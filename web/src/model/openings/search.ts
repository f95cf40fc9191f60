// Narrows a list of openings, and puts it in order.
import { normalize } from "../records/search";
import type { Game } from "../rules";
import type { Hardness } from "./hardness";
import type { Opening } from "./names";

export const HARDNESS_FILTERS = ["any", "even", "black", "white"] as const;

export const ORDERS = ["usual", "name", "hardest", "easiest"] as const;

export interface Search {
  text: string;
  /** A colour keeps the openings that are harder for that side. */
  hardness: (typeof HARDNESS_FILTERS)[number];
  order: (typeof ORDERS)[number];
}

export interface Entry {
  game: Game;
  /** The last named position that it passes through. */
  opening: Opening | undefined;
  /** What it is called in the reader's language. */
  title: string;
  hardness: Hardness | undefined;
}

/** Lets what a keyboard makes easily match what is printed: hiragana, wide digits, a plain quote. */
function fold(text: string): string {
  return normalize(text)
    .replace(/(?<digit>\d)[ー−–x×:](?=[a-j]?\d)/g, "$<digit>-")
    .replace(/[’'・]/g, "");
}

function matches({ game, opening }: Entry, words: string[]): boolean {
  const names = fold(Object.values(opening?.names ?? {}).join(" "));
  const moves = game.routes.map(({ text }) => fold(text));
  return words.every((word) => names.includes(word) || moves.some((move) => move.startsWith(word)));
}

function beginsWith({ game }: Entry, words: string[]): boolean {
  return words.every((word, ply) => fold(game.routes[ply]?.text ?? "").startsWith(word));
}

/** An opening whose hardness is not known passes every filter, and is sorted last. */
export function searchOpenings<T extends Entry>(
  entries: T[],
  search: Search,
  language: string,
): T[] {
  // Moves that are copied from a book come with their numbers and commas.
  const words =
    fold(search.text)
      .replace(/(^|\s)\d+\.+|,/g, " ")
      .match(/\S+/g) ?? [];
  const isWanted = ({ hardness }: Entry): boolean =>
    !hardness || search.hardness === "any" || search.hardness === (hardness.weaker ?? "even");
  const found = entries.filter((entry) => isWanted(entry) && matches(entry, words));
  if (search.order === "usual")
    return found.toSorted((a, b) => Number(beginsWith(b, words)) - Number(beginsWith(a, words)));
  if (search.order === "name") {
    const { compare } = new Intl.Collator(language, { numeric: true });
    return found.toSorted((a, b) => compare(a.title, b.title));
  }
  const sign = search.order === "hardest" ? -1 : 1;
  const rank = ({ hardness }: Entry): number =>
    hardness ? sign * hardness.deficit : Number.MAX_SAFE_INTEGER;
  return found.toSorted((a, b) => rank(a) - rank(b));
}
