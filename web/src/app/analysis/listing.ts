// Which games of the open file are listed.
import { signal } from "@preact/signals";
import { showTab } from "./tabs";

/** `position` keeps the games that reach the position on the board, whichever that is by now. */
export const FILTERS = ["position", "faulty", "edited"] as const;

export type FilterName = (typeof FILTERS)[number];

export interface Listing {
  words: string;
  only: FilterName[];
  page: number;
  /** The position in which the page was turned. Another has other games, and starts at page 1. */
  pageFen?: string | undefined;
}

export const ALL_GAMES: Listing = { words: "", only: [], page: 1 };

export const listing = signal(ALL_GAMES);

export function refine(change: Partial<Listing>): void {
  listing.value = { ...listing.value, page: 1, ...change };
}

export function toggleFilter(name: FilterName): void {
  const { only } = listing.value;
  refine({ only: only.includes(name) ? only.filter((it) => it !== name) : [...only, name] });
}

export function listGamesWithPosition(): void {
  refine({ words: "", only: ["position"] });
  showTab("games");
}
