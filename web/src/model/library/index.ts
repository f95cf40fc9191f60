// Searches, explores and exports collections, with the player's edits in place.
import { computed } from "@preact/signals";
import { proxy } from "comlink";
import { language } from "../../base/i18n";
import { seats } from "../online/seats";
import { localGames } from "../player/games";
import type { Tree } from "../records/tree";
import { type Color, IMPLIED_VARIANT } from "../rules";
import { exportedTree } from "../study/exportedTree";
import { isStudyOf, studyFor } from "../study/reopen";
import { studies } from "../study/study";
import { callLibrary, sentVersions } from "./client";
import { type Collection, MY_GAMES } from "./collection";
import type { OwnVersion } from "./contents";
import { loadMyGames } from "./myGames";
import type { Explored, Found, Query } from "./queries";
import type { PositionRef } from "./search";

export type Search = Omit<Query, "language">;

function sameItems(one: unknown[], other: unknown[]): boolean {
  return one.length === other.length && one.every((item, at) => item === other[at]);
}

let lastTrees: Tree[] = [];

/** It stays the same array while the player only steps through a game. */
const editedTrees = computed(() => {
  const trees = [...studies.all.value.values()].flatMap(({ edited, tree }) => (edited ? tree : []));
  return (lastTrees = sameItems(trees, lastTrees) ? lastTrees : trees);
});

/** What the player's versions of a collection's games follow from. A component follows these too. */
function sourcesOf(collection: Collection): unknown[] {
  const own = collection === MY_GAMES ? [localGames.ids(), seats.all.value] : [];
  return [editedTrees.value, ...own];
}

/** An answer about `collections` holds until one of these changes. */
export function inputsOf(collections: Collection[]): unknown[] {
  return collections.flatMap((collection) => [collection, ...sourcesOf(collection)]);
}

async function editedGames(collection: Collection): Promise<OwnVersion[]> {
  const { digest, name } = collection;
  const edited = [...studies.all.peek().values()].filter((study) => study.edited);
  if (edited.length === 0) return [];
  const numbers = edited.flatMap(({ origin, original }) =>
    origin && (origin.file === digest || !original) ? origin.number : [],
  );
  const tags = edited.map(({ original, tree }) => (original ?? tree).tags);
  const candidates = await callLibrary((calls) => calls.gamesLike(collection, numbers, tags));
  return candidates
    .filter((game) => edited.some((study) => isStudyOf(study, { ...game, file: digest })))
    .flatMap((game) => {
      const [, study] = studyFor(game, IMPLIED_VARIANT, { digest, name });
      return study.edited ? { number: game.number, tree: exportedTree(study), edited: true } : [];
    });
}

/** Gives the worker the games that the player has played or edited, unless it has them. */
function sendVersions(collection: Collection): Promise<void> {
  const [before, of] = [sentVersions.get(collection.partsKey), sourcesOf(collection)];
  if (before && sameItems(before.of, of)) return before.sent;
  const send = async (): Promise<void> => {
    await before?.sent.catch(() => undefined);
    const versions = await (collection === MY_GAMES ? loadMyGames() : editedGames(collection));
    await callLibrary((calls) => calls.setOwnVersions(collection, versions));
  };
  const sent = send();
  sentVersions.set(collection.partsKey, { of, sent });
  sent.catch(() => sentVersions.delete(collection.partsKey));
  return sent;
}

async function prepared(search: Search): Promise<Query> {
  await Promise.all(search.collections.map(sendVersions));
  return { ...search, language: language() };
}

export async function searchGames(search: Search, first: number, end: number): Promise<Found> {
  const query = await prepared(search);
  return callLibrary((calls) => calls.search(query, first, end));
}

/** The numbers of all the games that are found, or of the spare duplicates, by collection. */
export async function gameNumbers(
  search: Search,
  which: "rows" | "spare",
): Promise<Map<string, number[]>> {
  const query = await prepared(search);
  return callLibrary((calls) => calls.numbers(query, which));
}

/** Returns undefined if `goOn` has said no. */
export async function exportGames(
  search: Search,
  goOn: (written: number, total: number) => boolean,
): Promise<Blob | undefined> {
  const query = await prepared(search);
  return callLibrary((calls) => calls.pdn(query, proxy(goOn)));
}

export async function explore(
  collection: Collection,
  position: PositionRef,
  side?: Color,
): Promise<Explored> {
  await sendVersions(collection);
  return callLibrary((calls) => calls.explore(collection, position, side));
}
