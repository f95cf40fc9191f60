// The file that was last opened for analysis. It is kept in IndexedDB, which has room for it.
import { get, promisifyRequest } from "idb-keyval";
import * as v from "valibot";
import type { Source } from "./reader";
import { VARIANTS } from "../rules";
import { Database } from "../../base/storage/database";
import { type Kind, type ReadResult, unwrap, wrap } from "../../base/storage/kind";
import { reportStorageProblem } from "../../base/storage/problems";

/** Time enough for a phone to write the largest file. */
const PATIENCE_MS = 10_000;

export const fileDatabase = new Database("naname", PATIENCE_MS);

export const FILE: Kind<Source> = {
  name: "analysis-file",
  schema: v.object({
    id: v.string(),
    name: v.string(),
    blob: v.blob(),
    variant: v.optional(v.picklist(VARIANTS)),
    encoding: v.optional(v.string()),
  }),
  upgrades: [],
};

/** Looks and acts in one transaction, so that no other tab comes between. Tells if it was done. */
async function change(
  act: (kept: ReadResult<Source>, files: IDBObjectStore) => void,
): Promise<boolean> {
  const done = await fileDatabase.run((store) =>
    store("readwrite", async (files) => {
      act(unwrap(FILE, await promisifyRequest<unknown>(files.get(FILE.name))), files);
      return promisifyRequest(files.transaction);
    }),
  );
  return done !== undefined;
}

export async function keepSource(source: Source): Promise<void> {
  const done = await change((kept, files) => {
    if ("fault" in kept && kept.fault === "newer") reportStorageProblem(kept.fault);
    else files.put(wrap(FILE, source), FILE.name);
  });
  if (!done) reportStorageProblem("file");
}

export async function keptSource(): Promise<Source | undefined> {
  const wrapped = (await fileDatabase.run((store) => get<unknown>(FILE.name, store)))?.answer;
  if (wrapped === undefined) return undefined;
  const kept = unwrap(FILE, wrapped);
  if ("value" in kept) return kept.value;
  reportStorageProblem(kept.fault);
  // It was only a copy, and would be complained of at every visit.
  await change(
    (now, files) => "fault" in now && now.fault === "damaged" && files.delete(FILE.name),
  );
  return undefined;
}

/** Leaves a file that another tab has opened since. */
export async function forgetSource(id: string): Promise<void> {
  await change((kept, files) => "value" in kept && kept.value.id === id && files.delete(FILE.name));
}
