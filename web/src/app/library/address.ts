// The library's search, which lives in the page's address so that a reload and Back keep it.
import { signal } from "@preact/signals";
import { pagePath, pageQuery, pageUrl } from "../../base/address/pages";
import { replaceAddress } from "../../base/address/replaceAddress";

/** What narrows the list besides the search box. */
export const FILTER_FIELDS = [
  "player",
  "event",
  "from",
  "to",
  "result",
  "side",
  "variant",
  "opening",
  "fen",
  "only",
] as const;

const FIELDS = ["collection", "q", ...FILTER_FIELDS, "sort", "page"] as const;

export type Field = (typeof FIELDS)[number];

/** As they were typed. An empty one is not in use. */
export type Fields = Record<Field, string>;

/** In place of a collection's id: the whole library. */
export const EVERYTHING = "all";

/** Longer text was pasted by mistake, and could make the address too long. */
export const MAX_FIELD_LENGTH = 500;

export function readFields(query: URLSearchParams): Fields {
  const read = (name: Field): string => query.get(name)?.slice(0, MAX_FIELD_LENGTH) ?? "";
  return Object.fromEntries(FIELDS.map((name) => [name, read(name)])) as Fields;
}

export const fields = signal(readFields(pageQuery()));

/** Any change but that of the page goes back to the first page. */
export function setFields(change: Partial<Fields>): void {
  fields.value = { ...fields.value, page: "", ...change };
  const used = Object.entries(fields.value).filter(([, value]) => value);
  replaceAddress(
    used.length > 0 ? pageUrl("library", Object.fromEntries(used)) : pagePath("library"),
  );
}

export function clearSearch(): void {
  setFields(Object.fromEntries(["q", ...FILTER_FIELDS].map((name) => [name, ""])));
}
