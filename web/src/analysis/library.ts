// The file whose games are listed and explored.
import { signal } from "@preact/signals";
import { t } from "../i18n";
import { reader } from "../records";
import type { Progress, Source } from "../records/reader";
import { forgetSource, keepSource, keptSource } from "../storage/file";
import { trouble } from "./desk";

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
  reader.ask((calls) => calls.close(id)).catch(readerFailed);
}

/** Lists the games of `source`, of which the reader has begun, and reads the rest. */
async function shelve(source: Source, begun: Progress): Promise<void> {
  const { id } = source;
  if (library.value) release(library.value.source.id);
  library.value = { source, ...begun };
  while (library.value?.source === source && !library.value.done) {
    const progress = await reader.ask((calls) => calls.readOn(id));
    if (!progress) return;
    if (library.value?.source === source) library.value = { source, ...progress };
  }
}

export function adoptFile(source: Source, begun: Progress): void {
  shelve(source, begun).catch(readerFailed);
  void keepSource(source);
}

/** Opens the file that was open last time, if there is one. */
export async function restoreFile(): Promise<void> {
  const source = await keptSource();
  if (!source) return;
  const begun = await reader.ask((calls) => calls.open(source, 1));
  // Another file may have been opened meanwhile.
  if (library.value) release(source.id);
  else if (begun) await shelve(source, begun);
}

export function closeFile(): void {
  const id = library.value?.source.id;
  library.value = undefined;
  if (id === undefined) return;
  release(id);
  void forgetSource(id);
}
