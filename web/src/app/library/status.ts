// What the page last did, or failed to do.
import { signal } from "@preact/signals";
import { t } from "../../base/i18n";
import { announce } from "../../base/ui/announce";
import type { Source } from "../../model/library/collection";
import { storageFailureOf } from "../../model/library/database";
import { importFile, type Outcome } from "../../model/library/import";
import { collectionName, describeFailure } from "../../model/library/words";
import { clearSearch, setFields } from "./address";

/** Why something failed, until it is closed. */
export const problem = signal<string | undefined>(undefined);

/** Reports how a change to the library went. */
export async function report(change: Promise<unknown>, done: string): Promise<void> {
  problem.value = undefined;
  try {
    await change;
    announce(done);
  } catch (error) {
    problem.value = t(storageFailureOf(error) ? "library-not-changed" : "library-read-failed");
  }
}

/** Shows the collection that an import or a new reading has brought, or says why there is none. */
export function showOutcome(outcome: Outcome): void {
  if ("failure" in outcome) problem.value = describeFailure(outcome.failure);
  if (!("collection" in outcome)) return;
  const { collection, isNew } = outcome;
  const values = { name: collectionName(collection), count: collection.games };
  setFields({ collection: collection.id });
  if (collection.games === 0) problem.value = describeFailure("no-games");
  else if (isNew) announce(t("library-imported", values));
  else problem.value = t("library-already-here", values);
}

/** Each file becomes a collection. It stops at the first that fails. */
export async function importSources(sources: Source[]): Promise<void> {
  problem.value = undefined;
  for (const source of sources) {
    const outcome = await importFile(source);
    showOutcome(outcome);
    if (!("failure" in outcome)) clearSearch();
    else {
      if (sources.length > 1)
        problem.value = t("library-file-failed", { name: source.name, cause: problem.value ?? "" });
      return;
    }
  }
}
