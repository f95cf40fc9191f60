// What a page does before it uses the library.
import { loadCatalogue } from "./collections";
import { clearIfInterrupted } from "./import";
import { migrateStoredFile } from "./migration";

let catalogue: Promise<void> | undefined;

/** Resolves once the collections are listed. It never fails. */
export function startLibrary(): Promise<void> {
  return (catalogue ??= loadCatalogue().then((pending) => {
    for (const it of pending) void clearIfInterrupted(it);
    migrateStoredFile().catch(() => undefined);
  }));
}
