// The parts of each batch of a collection, in IndexedDB or else in the worker's memory.
import { promisifyRequest } from "idb-keyval";
import type { PendingImport } from "./catalogue";
import { importKey, partsUnder, storageError, transact } from "./database";

/** `rows` and `games` are JSON, which is read quicker than a structured clone. */
interface Parts {
  rows: string;
  games: string;
  [bucket: `index-${number}`]: Uint8Array;
  /** A piece of the file itself, if that may have to be read again in another way. */
  file: ArrayBuffer;
}

export type Batch = Omit<Parts, "file">;

const FILE_PIECE_BYTES = 4 << 20;

const inMemory = new Map<string, Partial<Parts>[]>();

/** From now on the batches of `partsKey` are kept in memory, starting with none. */
export function keepInMemory(partsKey: string): void {
  inMemory.set(partsKey, []);
}

export function freeMemory(partsKey: string): void {
  inMemory.delete(partsKey);
}

export async function writeParts(
  partsKey: string,
  place: number,
  parts: Partial<Parts>,
): Promise<void> {
  if (inMemory.get(partsKey)?.push(parts)) return;
  await transact("readwrite", async (store) => {
    // Without that record nothing would ever clear these parts away.
    const pending = await promisifyRequest<PendingImport | undefined>(
      store.get(importKey(partsKey)),
    );
    if (!pending) throw storageError("interrupted");
    store.put({ ...pending, batches: pending.batches + 1 }, importKey(partsKey));
    for (const [name, part] of Object.entries(parts)) store.put(part, [partsKey, name, place]);
  });
}

/** It is stored as bytes, since Safari refuses a `Blob` in a private window. */
export async function writeFile(partsKey: string, file: Blob): Promise<void> {
  for (let start = 0; start < file.size; start += FILE_PIECE_BYTES) {
    const piece = await file.slice(start, start + FILE_PIECE_BYTES).arrayBuffer();
    await writeParts(partsKey, start / FILE_PIECE_BYTES, { file: piece });
  }
}

export async function readFile(partsKey: string): Promise<Blob> {
  return new Blob(await readParts(partsKey, "file"));
}

/**
 * The part `name` of `count` batches from `first` on, or of all. It fails if another tab has deleted
 * them.
 */
export async function readParts<Name extends keyof Parts>(
  partsKey: string,
  name: Name,
  count?: number,
  first: number = 0,
): Promise<Parts[Name][]> {
  if (count === 0) return [];
  const range = (): IDBKeyRange =>
    IDBKeyRange.bound([partsKey, name, first], partsUnder(partsKey, name).upper);
  const parts: unknown[] =
    inMemory
      .get(partsKey)
      ?.flatMap((batch) => batch[name] ?? [])
      .slice(first, count && first + count) ??
    (await transact("readonly", (store) => promisifyRequest(store.getAll(range(), count))));
  if (parts.length < (count ?? 1)) throw storageError("unavailable");
  return parts as Parts[Name][];
}
