// The file whose games are listed and explored.
import { signal } from "@preact/signals";
import { t } from "../../base/i18n";
import { reader } from "../../model/records";
import type { Progress, Source } from "../../model/records/reader";
import { forgetSource, keepSource, keptSource } from "../../model/records/storedFile";
import { trouble } from "./desk";
import { isStudyOf } from "../../model/study/reopen";
import { studies } from "../../model/study/study";

export interface Library extends Progress {
  source: Source;
}

export const library = signal<Library | undefined>(undefined);

/** For when the reader has failed, and has lost its files. */
export function readerFailed(): void {
  library.value = undefined;
  trouble.value = t("analysis-reader-failed");
}

/** Lets the reader forget a file. */
export function release(id: string): void {
  reader.call((calls) => calls.close(id)).catch(readerFailed);
}

/** Lists the games of `source`, of which the reader has begun, and reads the rest. */
async function shelve(source: Source, begun: Progress): Promise<void> {
  const { id } = source;
  if (library.value) release(library.value.source.id);
  library.value = { source, ...begun };
  while (library.value?.source === source && !library.value.done) {
    const progress = await reader.call((calls) => calls.readOn(id));
    if (!progress) return;
    if (library.value?.source === source) library.value = { source, ...progress };
  }
}

export function adoptFile(source: Source, begun: Progress): void {
  shelve(source, begun).catch(readerFailed);
  void keepSource(source);
}

/** Version 1 knew a file by a random id, and kept no original of an edited game. */
async function upgradeStudies(source: Source, digest: string): Promise<void> {
  for (const [id, { origin }] of studies.all.peek()) {
    if (origin?.file !== source.id) continue;
    const filed = { ...origin, file: digest, name: source.name || undefined };
    studies.update(id, (study) => study && { ...study, origin: filed });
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
  const source = await keptSource();
  if (!source) return;
  const begun = await reader.call((calls) => calls.open(source, 1));
  if (begun) await upgradeStudies(source, begun.digest);
  // Another file may have been opened meanwhile.
  if (library.value) release(source.id);
  else if (begun) await shelve(source, begun);
}

/** The numbers of the games in `file` that the player has edited. */
export async function editedGames({ source, digest }: Library): Promise<number[]> {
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
  const id = library.value?.source.id;
  library.value = undefined;
  if (id === undefined) return;
  release(id);
  void forgetSource(id);
}
