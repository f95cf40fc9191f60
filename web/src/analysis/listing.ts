// Which games of the open file are listed.
import { signal } from "@preact/signals";
import type { Filter, Place } from "../records/reader";
import { library } from "./library";
import { showTab } from "./tabs";

interface Query extends Filter {
  /** The file that it was made for. It lasts while other tabs are looked at. */
  blob: Blob | undefined;
  page: number;
}

const ALL: Query = { blob: undefined, words: "", faultyOnly: false, reaching: undefined, page: 1 };

const asked = signal(ALL);

export function currentQuery(): Query {
  return asked.value.blob === library.value?.source.blob ? asked.value : ALL;
}

export function refine(change: Partial<Query>): void {
  asked.value = { ...currentQuery(), blob: library.value?.source.blob, page: 1, ...change };
}

export function listGamesReaching(reaching: Place): void {
  refine({ words: "", faultyOnly: false, reaching });
  showTab("games");
}
