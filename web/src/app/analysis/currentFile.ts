// The file whose games are listed and explored.
import { signal } from "@preact/signals";
import { language, t } from "../../base/i18n";
import { reader } from "../../model/records";
import type { Progress, Source } from "../../model/records/reader";
import { deleteStoredSource, storeSource, loadStoredSource } from "../../model/records/storedFile";
import { errorMessage } from "./openStudy";
import { isStudyOf } from "../../model/study/reopen";
import { studies } from "../../model/study/study";

export interface CurrentFile extends Progress {
  source: Source;
}

export const currentFile = signal<CurrentFile | undefined>(undefined);

/** Call when the PDN reader's worker has failed, which loses its open files. */
export function readerFailed(): void {
  currentFile.value = undefined;
  errorMessage.value = t("analysis-reader-failed");
}

/** Frees the PDN reader's memory for a file. */
export function releaseSource(id: string): void {
  reader.call((calls) => calls.close(id)).catch(readerFailed);
}

/** Makes `source`, which is partly read, the current file, and reads the rest of its games. */
async function readRemainingGames(source: Source, initial: Progress): Promise<void> {
  const { id } = source;
  if (currentFile.value) releaseSource(currentFile.value.source.id);
  currentFile.value = { source, ...initial };
  while (currentFile.value?.source === source && !currentFile.value.done) {
    const progress = await reader.call((calls) => calls.readMore(id));
    if (!progress) return;
    if (currentFile.value?.source === source) currentFile.value = { source, ...progress };
  }
}

export function setCurrentFile(source: Source, initial: Progress): void {
  readRemainingGames(source, initial).catch(readerFailed);
  void storeSource(source);
}

/**
 * Migrates studies stored by version 1, which identified a file by a random id instead of its
 * digest, and kept no original of an edited game.
 */
async function migrateStudies(source: Source, digest: string): Promise<void> {
  for (const [id, { origin }] of studies.all.peek()) {
    if (origin?.file !== source.id) continue;
    const migrated = { ...origin, file: digest, name: source.name || undefined };
    studies.update(id, (study) => study && { ...study, origin: migrated });
  }
  for (const [id, { origin, edited, original }] of studies.all.peek()) {
    if (origin?.file !== digest || !edited || original) continue;
    const opened = await reader.call((calls) => calls.game(source.id, origin.number));
    studies.update(id, (study) =>
      opened?.tree && study && isStudyOf(study, { ...opened, file: digest })
        ? { ...study, original: opened.tree }
        : study,
    );
  }
}

/** Opens the file that was open last time, if there is one. */
export async function restoreFile(): Promise<void> {
  const source = await loadStoredSource();
  if (!source) return;
  const initial = await reader.call((calls) => calls.open(source, 1, language()));
  if (initial) await migrateStudies(source, initial.digest);
  // Another file may have been opened meanwhile.
  if (currentFile.value) releaseSource(source.id);
  else if (initial) await readRemainingGames(source, initial);
}

/** The numbers of the games in `file` that the player has edited. */
export async function editedGames({ source, digest }: CurrentFile): Promise<number[]> {
  const edited = [...studies.all.peek().values()].filter((study) => study.edited);
  if (edited.length === 0) return [];
  const numbers = edited.flatMap(({ origin }) => origin?.number ?? []);
  const tags = edited.map(({ original, tree }) => (original ?? tree).tags);
  const candidates = await reader.call((calls) => calls.gamesLike(source.id, numbers, tags));
  return candidates
    .filter((game) => edited.some((study) => isStudyOf(study, { ...game, file: digest })))
    .map(({ number }) => number);
}

export function closeFile(): void {
  const id = currentFile.value?.source.id;
  currentFile.value = undefined;
  if (id === undefined) return;
  releaseSource(id);
  void deleteStoredSource(id);
}
