// The stored list of collections. An import writes its parts under a new name, and becomes part of
// the library in one last transaction. Until then no other tab sees it, and it can be cleared away.
import { promisifyRequest } from "idb-keyval";
import * as v from "valibot";
import { unwrap, wrap } from "../../base/storage/kind";
import { reportStorageProblem } from "../../base/storage/problems";
import { COLLECTION, type Collection } from "./collection";
import { collectionKey, importKey, keysFrom, partsUnder } from "./database";
import { storageError, transact } from "./database";

const PendingImport = v.object({ partsKey: v.string(), name: v.string(), batches: v.number() });

export type PendingImport = v.InferOutput<typeof PendingImport>;

/** A record that cannot be read is reported, and left as it is. */
async function readAll(store: IDBObjectStore): Promise<Collection[]> {
  const records = await promisifyRequest<unknown[]>(store.getAll(keysFrom(collectionKey(""))));
  return records.flatMap((record) => {
    const result = unwrap(COLLECTION, record);
    if ("value" in result) return result.value;
    reportStorageProblem(result.fault);
    return [];
  });
}

function put(store: IDBObjectStore, collection: Collection): void {
  store.put(wrap(COLLECTION, collection), collectionKey(collection.id));
}

export function readCatalogue(): Promise<{ collections: Collection[]; pending: PendingImport[] }> {
  return transact("readonly", async (store) => {
    const pending = await promisifyRequest<unknown[]>(store.getAll(keysFrom(importKey(""))));
    return {
      collections: await readAll(store),
      pending: pending.filter((record) => v.is(PendingImport, record)),
    };
  });
}

/** Applies `change` to each collection as it is stored right now. `undefined` deletes it. */
export function changeStored(
  ids: string[],
  change: (collection: Collection) => Collection | undefined,
): Promise<void> {
  return transact("readwrite", async (store) => {
    for (const collection of (await readAll(store)).filter(({ id }) => ids.includes(id))) {
      const changed = change(collection);
      if (changed) put(store, changed);
      else
        for (const key of [collectionKey(collection.id), partsUnder(collection.partsKey)])
          store.delete(key);
    }
  });
}

export function beginImport(partsKey: string, name: string): Promise<void> {
  const pending: PendingImport = { partsKey, name, batches: 0 };
  return transact("readwrite", (store) => void store.put(pending, importKey(partsKey)));
}

/** What a new reading of a file keeps of the one before. */
export function reread(before: Collection, after: Collection): Collection {
  const { id, name, added } = before;
  return { ...after, id, name, added, removed: before.games === after.games ? before.removed : [] };
}

/**
 * Adds an imported collection, and returns it as it is stored. If the library has the same file, as
 * when two tabs import it at once, that stays unless the new reading `replaces` it.
 */
export function commitImport(collection: Collection, replaces: boolean): Promise<Collection> {
  return transact("readwrite", async (store) => {
    const key = importKey(collection.partsKey);
    if (!(await promisifyRequest(store.count(key)))) throw storageError("interrupted");
    store.delete(key);
    const same = (await readAll(store)).find(({ digest }) => digest === collection.digest);
    if (same) store.delete(partsUnder(replaces ? same.partsKey : collection.partsKey));
    if (same && !replaces) return same;
    const kept = same ? reread(same, collection) : collection;
    put(store, kept);
    return kept;
  });
}

/**
 * Deletes all that an import wrote, unless it was committed, or has gone past `batches`. Returns
 * whether it did.
 */
export function discardImport(partsKey: string, batches: number = Infinity): Promise<boolean> {
  return transact("readwrite", async (store) => {
    const pending = await promisifyRequest<unknown>(store.get(importKey(partsKey)));
    if (!v.is(PendingImport, pending) || pending.batches > batches) return false;
    for (const key of [importKey(partsKey), partsUnder(partsKey)]) store.delete(key);
    return true;
  });
}
