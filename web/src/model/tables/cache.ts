// Keeps built tables in IndexedDB. Whatever goes wrong here only means building them again.
import { get, set } from "idb-keyval";
import { Database } from "../../base/storage/database";

/** Most tables take less time than this to rebuild. */
const TIMEOUT_MS = 2000;

export const tableDatabase = new Database("naname-tables", TIMEOUT_MS);

/** The file is not checked: it carries its own version and checksum. */
export async function readCachedTable(key: string): Promise<Uint8Array | undefined> {
  const cached = (await tableDatabase.run((store) => get<unknown>(key, store)))?.answer;
  return cached instanceof Uint8Array ? cached : undefined;
}

export async function cacheTable(key: string, file: Uint8Array): Promise<void> {
  await tableDatabase.run((store) => set(key, file, store));
}
