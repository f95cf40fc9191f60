// The address holds all that the page shows: a list, an opening, the player's lines or a sitting.
import { pageUrl } from "../../base/address/pages";
import { queryChoice, queryOpening } from "../../model/links/query";
import { type ListName, LISTS, listsOf } from "../../model/openings/catalogue";
import { HARDNESS_FILTERS, ORDERS, type Search } from "../../model/openings/search";
import { setup } from "../../model/player/setup";
import { dueLines, TRAIN_DUE } from "../../model/repertoire/lines";
import { ID_SEPARATOR, SITTING_LINES, trainUrl } from "../../model/repertoire/links";
import type { Sitting } from "../../model/repertoire/sitting";
import { type Color, COLORS, type Game, IMPLIED_VARIANT } from "../../model/rules";
import { type Variant, VARIANTS } from "../../model/rules";

export const MAX_SEARCH_LENGTH = 100;

export interface Listing extends Search {
  variant: Variant;
  list: ListName;
}

export interface Selection {
  /** The list that it was opened from, and that it leads back to. */
  listing: Listing;
  opening: Game;
  /** The place in the opening and its main line. Absent at the end of the opening itself. */
  ply?: number | undefined;
  bottom?: Color | undefined;
}

export type View =
  | { name: "list"; listing: Listing }
  | { name: "opening"; selection: Selection }
  | { name: "lines" }
  | { name: "trainer"; sitting: Sitting };

/** `listing`, or the variant's first list if it does not have that one. */
export function withKnownList(listing: Listing): Listing {
  const lists = listsOf(listing.variant);
  return lists.includes(listing.list) ? listing : { ...listing, list: lists[0] ?? "book" };
}

function queryCount(query: URLSearchParams, name: string): number | undefined {
  const text = query.get(name) ?? "";
  return /^\d{1,3}$/.test(text) ? Number(text) : undefined;
}

function readSitting(query: URLSearchParams, train: string): Sitting {
  const ids = train === TRAIN_DUE ? dueLines().map(({ id }) => id) : train.split(ID_SEPARATOR);
  return {
    queue: [...new Set(ids)].slice(0, SITTING_LINES),
    ply: queryCount(query, "ply") ?? 0,
    missed: queryCount(query, "missed"),
  };
}

/** Throws `BadAddress`. */
export function readView(query: URLSearchParams): View {
  const train = query.get("train");
  if (train) return { name: "trainer", sitting: readSitting(query, train) };
  if (queryChoice(query, "view", ["lines"])) return { name: "lines" };
  const fallback = query.has("opening") ? IMPLIED_VARIANT : setup.value.variant;
  const variant = queryChoice(query, "variant", VARIANTS) ?? fallback;
  const listing = withKnownList({
    variant,
    list: queryChoice(query, "list", LISTS) ?? "named",
    text: query.get("search")?.slice(0, MAX_SEARCH_LENGTH) ?? "",
    hardness: queryChoice(query, "hard", HARDNESS_FILTERS) ?? "any",
    order: queryChoice(query, "order", ORDERS) ?? "usual",
  });
  const opening = queryOpening(query, variant);
  if (!opening) return { name: "list", listing };
  const [ply, bottom] = [queryCount(query, "ply"), queryChoice(query, "bottom", COLORS)];
  return { name: "opening", selection: { listing, opening, ply, bottom } };
}

function listingQuery({ variant, list, text, hardness, order }: Listing): Record<string, string> {
  return {
    variant,
    ...(list !== listsOf(variant)[0] && { list }),
    ...(text && { search: text }),
    ...(hardness !== "any" && { hard: hardness }),
    ...(order !== "usual" && { order }),
  };
}

export function movesText({ routes }: Game): string {
  return routes.map(({ text }) => text).join(" ");
}

/** The `id` of an opening's card in a list. */
export function cardId(opening: Game): string {
  return movesText(opening).replaceAll(" ", "_");
}

/** With `at`, the list opens at that opening's card. */
export function listUrl(listing: Listing, at?: Game): string {
  return pageUrl("openings", listingQuery(listing)) + (at ? `#${cardId(at)}` : "");
}

export function selectionUrl({ listing, opening, ply, bottom }: Selection): string {
  return pageUrl("openings", {
    ...listingQuery(listing),
    opening: movesText(opening),
    ...(ply !== undefined && { ply: String(ply) }),
    ...(bottom && { bottom }),
  });
}

export function linesUrl(): string {
  return pageUrl("openings", { view: "lines" });
}

export function sittingUrl({ queue, ply, missed }: Sitting): string {
  return `${trainUrl(queue)}&ply=${ply}${missed === undefined ? "" : `&missed=${missed}`}`;
}
