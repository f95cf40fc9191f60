// The page's way to the library's worker, which is fetched on the first call.
import type { Remote } from "comlink";
import { WorkerClient } from "../../base/worker/client";
import type { Collection } from "./collection";
import { forgetTemporary } from "./collections";
import { storageFailureOf } from "./database";
import type { Calls } from "./indexer";

const indexer = new WorkerClient<Calls>(
  () => new Worker(new URL("./indexer.ts", import.meta.url), { type: "module" }),
  (error) => storageFailureOf(error) !== undefined,
);

/** The player's versions that the worker has been given, by `Collection.partsKey`. */
export const sentVersions = new Map<
  Collection["partsKey"],
  { of: unknown[]; sent: Promise<void> }
>();

export async function callLibrary<T>(invoke: (calls: Remote<Calls>) => Promise<T>): Promise<T> {
  try {
    return await indexer.call((calls) => calls.ready().then(() => invoke(calls)));
  } catch (error) {
    // The next call gets a new worker, which lacks what this one had in its memory.
    if (!storageFailureOf(error)) {
      sentVersions.clear();
      forgetTemporary();
    }
    throw error;
  }
}
