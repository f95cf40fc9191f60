// The parts of each batch of a collection, in IndexedDB or else in the worker's memory.
import { promisifyRequest } from "idb-keyval";
import { importKey, partsUnder, storageError, transact } from "./database";

/** `rows` and `games` are JSON, which is read quicker than a structured clone. */
interface Parts {
  rows: string;
  games: string;
  [bucket: `index-${number}`]: Uint8Array;
  /** The file itself, with the last batch, if it may have to be read again in another way. */
  file: Blob;
}

export type Batch = Omit<Parts, "file"> & Partial<Parts>;

const inMemory = new Map<string, Batch[]>();

/** From now on the batches of `partsKey` are kept in memory, starting with none. */
export function keepInMemory(partsKey: string): void {
  inMemory.set(partsKey, []);
}

export function freeMemory(partsKey: string): void {
  inMemory.delete(partsKey);
}

export async function writeBatch(partsKey: string, place: number, batch: Batch): Promise<void> {
  if (inMemory.get(partsKey)?.push(batch)) return;
  await transact("readwrite", async (store) => {
    // Without that record nothing would ever clear these parts away.
    const pending = await promisifyRequest<object | undefined>(store.get(importKey(partsKey)));
    if (!pending) throw storageError("interrupted");
    store.put({ ...pending, batches: place + 1 }, importKey(partsKey));
    for (const [name, part] of Object.entries(batch)) store.put(part, [partsKey, name, place]);
  });
}

/** The part `name` of `count` batches from `first` on. It fails if another tab has deleted them. */
export async function readParts<Name extends keyof Parts>(
  partsKey: string,
  name: Name,
  count: number,
  first: number = 0,
): Promise<Parts[Name][]> {
  if (count === 0) return [];
  const range = (): IDBKeyRange =>
    IDBKeyRange.bound([partsKey, name, first], partsUnder(partsKey, name).upper);
  const parts: unknown[] =
    inMemory
      .get(partsKey)
      ?.slice(first, first + count)
      .flatMap((batch) => batch[name] ?? []) ??
    (await transact("readonly", (store) => promisifyRequest(store.getAll(range(), count))));
  if (parts.length < count) throw storageError("unavailable");
  return parts as Parts[Name][];
}
