// Moves the file that releases without a library kept into the library, with its analyses.
import { isStudyOf } from "../study/reopen";
import { studies } from "../study/study";
import { callLibrary } from "./client";
import type { Collection } from "./collection";
import { chooseCollection, collectionChoice } from "./current";
import { importFile } from "./import";
import { deleteStoredSource, loadStoredSource } from "./storedFile";

/**
 * Migrates studies stored by version 1, which identified a file by a random id instead of its
 * digest, and kept no original of an edited game.
 */
async function migrateStudies(fileId: string, collection: Collection): Promise<void> {
  const { digest, name } = collection;
  for (const [id, { origin }] of studies.all.peek()) {
    if (origin?.file !== fileId) continue;
    const migrated = { ...origin, file: digest, name: name || undefined };
    studies.update(id, (study) => study && { ...study, origin: migrated });
  }
  for (const [id, { origin, edited, original }] of studies.all.peek()) {
    if (origin?.file !== digest || !edited || original) continue;
    const opened = await callLibrary((calls) => calls.game(collection, origin.number));
    studies.update(id, (study) =>
      opened?.tree && study && isStudyOf(study, { ...opened, file: digest })
        ? { ...study, original: opened.tree }
        : study,
    );
  }
}

/** The file is deleted only once the library has it, so a failure is tried again at the next visit. */
export async function migrateStoredFile(): Promise<void> {
  const file = await loadStoredSource();
  if (!file) return;
  const outcome = await importFile(file, { orTemporary: true });
  const collection = "collection" in outcome ? outcome.collection : undefined;
  if (collection) {
    await migrateStudies(file.id, collection);
    if (!collectionChoice.value) chooseCollection(collection.id);
  }
  const isSettled = collection
    ? !collection.temporary || collection.games === 0
    : "failure" in outcome && outcome.failure === "no-games";
  if (isSettled) await deleteStoredSource(file.id);
}
