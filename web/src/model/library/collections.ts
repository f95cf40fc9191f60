// The imported collections, as the page shows and changes them. They follow other tabs.
import { computed, signal } from "@preact/signals";
import { changeStored, type PendingImport, readCatalogue } from "./catalogue";
import type { Collection } from "./collection";

/** Undefined until the catalogue has been read. */
const stored = signal<Collection[] | undefined>(undefined);
const temporary = signal<Collection[]>([]);

/** The latest first. */
export const collections = computed(() =>
  [...(stored.value ?? []), ...temporary.value].toSorted((a, b) => b.added - a.added),
);

export const catalogueIsRead = computed(() => stored.value !== undefined);

export const catalogueFailed = signal(false);

let channel: BroadcastChannel | undefined;

/** Returns the imports that have begun and not ended, in any tab. It never fails. */
export async function loadCatalogue(): Promise<PendingImport[]> {
  if (!channel) {
    channel = new BroadcastChannel("naname-library");
    channel.addEventListener("message", () => void loadCatalogue());
    addEventListener("pageshow", ({ persisted }) => persisted && void loadCatalogue());
  }
  const read = await readCatalogue().catch(() => undefined);
  catalogueFailed.value = !read;
  // A collection that has not changed stays the same object, so that nothing is searched again.
  const known = new Map(stored.peek()?.map((it) => [JSON.stringify(it), it]));
  stored.value =
    read?.collections.map((it) => known.get(JSON.stringify(it)) ?? it) ?? stored.peek() ?? [];
  return read?.pending ?? [];
}

/** Call after a change to the catalogue. */
export async function catalogueChanged(): Promise<void> {
  await loadCatalogue();
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel has none.
  channel?.postMessage(undefined);
}

/** Replaces any temporary collection of the same file. */
export function addTemporary(collection: Collection): void {
  forgetTemporary(collection.digest);
  temporary.value = [...temporary.value, collection];
}

/** Without a digest, it forgets them all. */
export function forgetTemporary(digest?: string): void {
  if (temporary.value.length > 0)
    temporary.value = temporary.value.filter((it) => digest !== undefined && it.digest !== digest);
}

async function change(
  ids: string[],
  to: (collection: Collection) => Collection | undefined,
): Promise<void> {
  if (stored.value?.some(({ id }) => ids.includes(id))) {
    await changeStored(ids, to);
    await catalogueChanged();
  }
  temporary.value = temporary.value.flatMap((it) => (ids.includes(it.id) ? (to(it) ?? []) : it));
}

export function renameCollection(id: string, name: string): Promise<void> {
  return change([id], (collection) => ({ ...collection, name }));
}

/** The analyses of its games stay, and come back with the file. */
export function deleteCollection(id: string): Promise<void> {
  return change([id], () => undefined);
}

/** `numbers` are by the id of their collection. */
export function removeGames(numbers: Map<string, number[]>): Promise<void> {
  return change([...numbers.keys()], (collection) => ({
    ...collection,
    removed: [...new Set([...collection.removed, ...(numbers.get(collection.id) ?? [])])],
  }));
}

export function restoreGames(ids: string[]): Promise<void> {
  return change(ids, (collection) => ({ ...collection, removed: [] }));
}
