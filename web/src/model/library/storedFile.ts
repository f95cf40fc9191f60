// The one file that releases without a library kept for analysis. It is only read and deleted.
import { get, promisifyRequest } from "idb-keyval";
import * as v from "valibot";
import type { Source } from "./collection";
import { Database } from "../../base/storage/database";
import { type Kind, type ReadResult, unwrap } from "../../base/storage/kind";
import { reportStorageProblem } from "../../base/storage/problems";

const TIMEOUT_MS = 10_000;

export const fileDatabase = new Database("naname", TIMEOUT_MS);

export type StoredFile = Source & { id: string };

export const FILE: Kind<StoredFile> = {
  name: "analysis-file",
  schema: v.object({
    id: v.string(),
    name: v.string(),
    blob: v.blob(),
    /** Those that the release had. */
    variant: v.optional(v.picklist(["english", "russian", "brazilian", "international"])),
    encoding: v.optional(v.string()),
  }),
  upgrades: [],
};

/** Reads and updates the stored file in one transaction, so that no other tab can write in between. */
async function updateStored(
  update: (stored: ReadResult<StoredFile>, files: IDBObjectStore) => void,
): Promise<void> {
  await fileDatabase.run((store) =>
    store("readwrite", async (files) => {
      update(unwrap(FILE, await promisifyRequest<unknown>(files.get(FILE.name))), files);
      return promisifyRequest(files.transaction);
    }),
  );
}

export async function loadStoredSource(): Promise<StoredFile | undefined> {
  const wrapped = (await fileDatabase.run((store) => get<unknown>(FILE.name, store)))?.answer;
  if (wrapped === undefined) return undefined;
  const stored = unwrap(FILE, wrapped);
  if ("value" in stored) return stored.value;
  reportStorageProblem(stored.fault);
  // Delete a damaged entry, or it would be reported at every visit. It is only a copy of a file.
  await updateStored(
    (now, files) => "fault" in now && now.fault === "damaged" && files.delete(FILE.name),
  );
  return undefined;
}

/** Does nothing if another tab has stored a different file since. */
export async function deleteStoredSource(id: string): Promise<void> {
  await updateStored(
    (stored, files) => "value" in stored && stored.value.id === id && files.delete(FILE.name),
  );
}
