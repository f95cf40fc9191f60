// The search text, filters and page number of the list of games.
import { signal } from "@preact/signals";
import { showTab } from "./tabs";

/** `position` keeps the games that reach the position now on the board. */
export const FILTERS = ["position", "faulty", "edited"] as const;

export type FilterName = (typeof FILTERS)[number];

export interface GameQuery {
  words: string;
  only: FilterName[];
  page: number;
  /** The position that `page` applies to. In any other, the list starts again at page 1. */
  pageFen?: string | undefined;
}

export const ALL_GAMES: GameQuery = { words: "", only: [], page: 1 };

export const gameQuery = signal(ALL_GAMES);

export function updateGameQuery(change: Partial<GameQuery>): void {
  gameQuery.value = { ...gameQuery.value, page: 1, ...change };
}

export function toggleFilter(name: FilterName): void {
  const { only } = gameQuery.value;
  updateGameQuery({
    only: only.includes(name) ? only.filter((it) => it !== name) : [...only, name],
  });
}

export function listGamesWithPosition(): void {
  updateGameQuery({ words: "", only: ["position"] });
  showTab("games");
}
