// Imports a file. Whatever goes wrong, the library stays as it was.
import { effect, signal } from "@preact/signals";
import { language } from "../../base/i18n";
import { askToPersist } from "../../base/storage/device";
import { reportStorageProblem } from "../../base/storage/problems";
import type { Opened } from "../../generated/pdn";
import { newId } from "../study/study";
import { beginImport, commitImport, discardImport, type PendingImport, reread } from "./catalogue";
import { callLibrary } from "./client";
import type { Collection, Source } from "./collection";
import { addTemporary, catalogueChanged, collections, forgetTemporary } from "./collections";
import { type StorageFailure, storageFailureOf } from "./database";

export const MAX_MEGABYTES = 256;

/** The worker keeps a row in memory for each game, and a phone runs out not far above this. */
export const MAX_GAMES = 500_000;

/** A smaller file is read before its progress could be. */
const SHOWN_BYTES = 100_000;

/** Without locks, an import that stores nothing for this long is taken to have lost its tab. */
const SILENCE_MS = 30_000;

export type ImportFailure =
  StorageFailure | "cancelled" | "too-large" | "too-many" | "not-text" | "no-games" | "failed";

export type Outcome =
  { collection: Collection; isNew: boolean } | { game: Opened } | { failure: ImportFailure };

export interface Options {
  /** A file with one game gives that game, and is not stored, unless its encoding is in doubt. */
  passSingle?: boolean;
  /** If the browser will not store the games, they are kept until the page is left. */
  orTemporary?: boolean;
  /** The collection that this is a new reading of. */
  replaces?: Collection;
}

export interface RunningImport {
  partsKey: string;
  name: string;
  games: number;
  /** From 0 to 1. */
  share: number;
  cancel: () => void;
}

/** Those that are large enough to show. */
export const runningImports = signal<RunningImport[]>([]);

/** The name of a file whose import ended with its page. */
export const interruptedImport = signal<string | undefined>(undefined);

effect(() => {
  if (runningImports.value.length === 0) return undefined;
  const ask = (event: Event): void => event.preventDefault();
  addEventListener("beforeunload", ask);
  return () => removeEventListener("beforeunload", ask);
});

/** A page that is not served over HTTPS has no locks. */
function hasLocks(): boolean {
  return "locks" in navigator;
}

/** The importing page holds this lock, and the browser releases it when that page is gone. */
async function withLock<T>(partsKey: string, work: () => Promise<T>): Promise<T> {
  if (!hasLocks()) return work();
  let started: Promise<T> | undefined;
  // A browser that blocks storage refuses locks too.
  return navigator.locks
    .request(`naname-import-${partsKey}`, () => (started = work()))
    .catch(() => started ?? work());
}

/** Waits for an import of another page to end, and clears it away unless it was committed. */
export async function clearIfInterrupted({
  partsKey,
  name,
  batches,
}: PendingImport): Promise<void> {
  if (!hasLocks()) await new Promise((resume) => setTimeout(resume, SILENCE_MS));
  const discard = (): Promise<boolean> => discardImport(partsKey, hasLocks() ? Infinity : batches);
  if (await withLock(partsKey, discard).catch(() => false)) interruptedImport.value = name;
}

class Import {
  readonly partsKey = newId();
  private cancelled = false;
  private isPending = false;
  private isKept = false;
  private readonly source: Source;
  private readonly options: Options;

  constructor(source: Source, options: Options) {
    this.source = source;
    this.options = options;
  }

  async run(inMemory: boolean): Promise<Outcome> {
    try {
      this.report({ games: 0, share: 0 });
      return await this.read(inMemory);
    } catch (error) {
      return { failure: storageFailureOf(error) ?? "failed" };
    } finally {
      await this.cleanUp();
      this.report(undefined);
    }
  }

  private report(progress: Pick<RunningImport, "games" | "share"> | undefined): void {
    const { partsKey, source } = this;
    if (source.blob.size < SHOWN_BYTES) return;
    const cancel = (): void => void (this.cancelled = true);
    const own = progress ? [{ ...progress, partsKey, name: source.name, cancel }] : [];
    const at = runningImports.value.findIndex((it) => it.partsKey === partsKey);
    runningImports.value = runningImports.value.toSpliced(Math.max(at, 0), at < 0 ? 0 : 1, ...own);
  }

  private async read(inMemory: boolean): Promise<Outcome> {
    const { partsKey, source } = this;
    const { passSingle, replaces } = this.options;
    const begun = await callLibrary((calls) => calls.begin(partsKey, source, language()));
    if (!begun) return { failure: "not-text" };
    const { digest, guessed, isEmpty, only } = begun;
    const { name, variant, encoding } = source;
    const mayBeMisread = Boolean(guessed ?? encoding);
    if (isEmpty && !mayBeMisread) return { failure: "no-games" };
    if (only && passSingle && !mayBeMisread) return { game: only };
    const same = collections.value.find((it) => it.digest === digest);
    if (same && !replaces && !same.temporary) return { collection: same, isNew: false };
    // An encoding that hides every game is no reason to lose a collection.
    if (isEmpty && replaces && replaces.games > 0) return { failure: "no-games" };
    // A file with no games stays only so that another encoding can be tried.
    const temporary = inMemory || isEmpty;
    if (temporary) await callLibrary((calls) => calls.keepInMemory(partsKey));
    else {
      this.isPending = true;
      await beginImport(partsKey, name);
    }
    for (;;) {
      const { games, share, starts } = await callLibrary((calls) => calls.advance(partsKey));
      if (this.cancelled) return { failure: "cancelled" };
      if (games > MAX_GAMES) return { failure: "too-many" };
      this.report({ games, share });
      if (!starts) continue;
      const read = {
        id: partsKey,
        name,
        digest,
        partsKey,
        games,
        starts,
        variant,
        encoding,
        guessed,
      };
      const fresh: Collection = { ...read, removed: [], added: Date.now() };
      return this.keep(same?.temporary ? reread(same, fresh) : fresh, temporary);
    }
  }

  private async keep(fresh: Collection, temporary: boolean): Promise<Outcome> {
    const collection = temporary
      ? { ...fresh, temporary }
      : await commitImport(fresh, this.options.replaces !== undefined);
    this.isKept = true;
    if (temporary) addTemporary(collection);
    else {
      askToPersist();
      await catalogueChanged();
      forgetTemporary(collection.digest);
    }
    return { collection, isNew: collection.partsKey === this.partsKey };
  }

  /** What cannot be discarded now is found by the next page that opens the library. */
  private async cleanUp(): Promise<void> {
    const { partsKey, isKept } = this;
    await Promise.allSettled([
      callLibrary((calls) =>
        Promise.all([calls.end(partsKey), isKept || calls.freeMemory(partsKey)]),
      ),
      this.isPending && !isKept && discardImport(partsKey),
    ]);
  }
}

export async function importFile(source: Source, options: Options = {}): Promise<Outcome> {
  if (source.blob.size > MAX_MEGABYTES * 2 ** 20) return { failure: "too-large" };
  const first = new Import(source, options);
  const outcome = await withLock(first.partsKey, () => first.run(false));
  const isRefused = "failure" in outcome && ["full", "unavailable"].includes(outcome.failure);
  const { orTemporary, replaces } = options;
  if (!isRefused || !(replaces ? replaces.temporary : orTemporary)) return outcome;
  reportStorageProblem("file");
  return new Import(source, options).run(true);
}

/** Reads a collection's file again, in another variant or encoding. */
export async function rereadCollection(
  collection: Collection,
  overrides: Pick<Source, "variant" | "encoding">,
): Promise<Outcome> {
  const blob = await callLibrary((calls) => calls.file(collection)).catch(() => undefined);
  if (!blob) return { failure: "failed" };
  const { name, variant, encoding } = collection;
  return importFile({ name, blob, variant, encoding, ...overrides }, { replaces: collection });
}
