// The library's IndexedDB. The page keeps its catalogue, and the worker the parts of each collection.
import { promisifyRequest } from "idb-keyval";
import { Database } from "../../base/storage/database";

/** The page waits only for small records. A phone may need much longer to write a batch. */
const TIMEOUT_MS = typeof document === "undefined" ? 60_000 : 10_000;

export const libraryDatabase = new Database("naname-library", TIMEOUT_MS);

/** `interrupted` means that the import was cleared away meanwhile, as by erasing everything. */
const FAILURES = ["full", "unavailable", "interrupted"] as const;

export type StorageFailure = (typeof FAILURES)[number];

/** Only an error's message survives the trip from a worker. */
export function storageError(cause: StorageFailure): Error {
  return new Error(`library storage: ${cause}`);
}

export function storageFailureOf(error: unknown): StorageFailure | undefined {
  return FAILURES.find(
    (it) => error instanceof Error && error.message === storageError(it).message,
  );
}

export function collectionKey(id: string): string {
  return `collection.${id}`;
}

/** This record exists from before an import writes its first part until it is committed. */
export function importKey(partsKey: string): string {
  return `import.${partsKey}`;
}

export function keysFrom(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

/** A part's key is `[partsKey, name, batch]`. This covers all that begin with `path`. */
export function partsUnder(...path: string[]): IDBKeyRange {
  return IDBKeyRange.bound(path, [...path, []]);
}

/** Runs `use` in one transaction, and waits until that is committed. Throws a `storageError`. */
export async function transact<T>(
  mode: IDBTransactionMode,
  use: (store: IDBObjectStore) => Promise<T> | T,
): Promise<T> {
  let cause: StorageFailure = "unavailable";
  const done = await libraryDatabase.run((open) =>
    open(mode, async (store) => {
      const { transaction } = store;
      const committed = promisifyRequest(transaction);
      try {
        return (await Promise.all([(async () => use(store))(), committed]))[0];
      } catch (error) {
        const isFull = [error, transaction.error].some(
          (it) => it instanceof DOMException && it.name === "QuotaExceededError",
        );
        cause = isFull ? "full" : (storageFailureOf(error) ?? cause);
        // Throws if it has ended already, which fails the operation just the same.
        transaction.abort();
        throw error;
      }
    }),
  );
  if (!done) throw storageError(cause);
  return done.answer;
}
