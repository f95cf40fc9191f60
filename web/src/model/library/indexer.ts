// The library's Web Worker. It imports, searches and exports, so that no collection stalls the page.
import { expose } from "comlink";
import start, { type Opened, openGame } from "../../generated/pdn";
import { decode } from "../records/decode";
import type { Collection, Source } from "./collection";
import { freeMemory, keepInMemory, readFile, writeFile } from "./parts";
import { queries } from "./queries";
import { type Chunks, Reading } from "./reading";

/** The DOM's types lack what only workers have. */
declare const FileReaderSync: new () => { readAsArrayBuffer: (blob: Blob) => ArrayBuffer };

const CHUNK_BYTES = 1 << 20;

export interface Begun {
  digest: string;
  /** The encoding, if it had to be guessed. */
  guessed: string | undefined;
  isEmpty: boolean;
  /** The game, if the file has just one. */
  only: Opened | undefined;
}

export interface Step {
  games: number;
  /** How much of the file has been read, from 0 to 1. */
  share: number;
  /** Given once all is stored. */
  starts: number[] | undefined;
}

interface Import {
  reading: Reading;
  source: Source;
  size: number;
  hasEncoding: boolean;
}

const ready = start();
ready.catch(reportError);

/** By the name of their parts. */
const imports = new Map<string, Import>();

/** The module pulls the text as it goes, so that a large file is never in memory whole. */
function chunksOf(blob: Blob): Chunks {
  const reader = new FileReaderSync();
  let at = 0;
  return {
    next: () => new Uint8Array(reader.readAsArrayBuffer(blob.slice(at, (at += CHUNK_BYTES)))),
  };
}

/**
 * The length and the FNV-1a hash. Stored studies contain it, so it must not change.
 * `crypto.subtle` is not used because it needs HTTPS.
 */
async function digestOf(blob: Blob): Promise<string> {
  let hash = 0x811c9dc5;
  for (let start = 0; start < blob.size; start += CHUNK_BYTES)
    hash = addToHash(
      hash,
      new Uint8Array(await blob.slice(start, start + CHUNK_BYTES).arrayBuffer()),
    );
  return `${blob.size.toString(36)}-${(hash >>> 0).toString(36)}`;
}

function addToHash(before: number, bytes: Uint8Array): number {
  let hash = before | 0;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x01000193);
  return hash;
}

const calls = {
  ...queries,
  /** Resolves once the other calls may be made. */
  async ready(): Promise<void> {
    await ready;
  },
  /**
   * Reads the first games, and stores nothing. Returns undefined if the source is not text.
   * `language` is the page's, which helps to guess an old encoding.
   */
  async begin(partsKey: string, source: Source, language: string): Promise<Begun | undefined> {
    // A folder, or a file that has been moved, cannot be read at all.
    const decoded = await decode(source.blob, source.encoding, language).catch(() => undefined);
    if (!decoded) return undefined;
    const { text, guessed } = decoded;
    const digest = await digestOf(source.blob);
    const reading = new Reading(chunksOf(text), source.variant);
    const hasEncoding = Boolean(guessed ?? source.encoding);
    imports.set(partsKey, { reading, source, size: text.size, hasEncoding });
    reading.step();
    const only = reading.done && reading.count === 1 ? reading.games[0] : undefined;
    return { digest, guessed, isEmpty: reading.count === 0, only: only && openGame(only, 1) };
  },
  keepInMemory,
  freeMemory,
  /** Stores what is due, and reads on. */
  async advance(partsKey: string): Promise<Step> {
    const running = imports.get(partsKey);
    if (!running) throw new Error("there is no such import");
    const { reading, source, size, hasEncoding } = running;
    const { done } = reading;
    await reading.store(partsKey);
    if (done && (hasEncoding || reading.assumed)) await writeFile(partsKey, source.blob);
    if (!done) reading.step();
    const share = Math.min(1, reading.characters / Math.max(1, size));
    return { games: reading.count, share, starts: done ? reading.starts : undefined };
  },
  end(partsKey: string): void {
    imports.get(partsKey)?.reading.free();
    imports.delete(partsKey);
  },
  /** The file of a collection whose encoding or variant was not certain. */
  file({ partsKey }: Collection): Promise<Blob> {
    return readFile(partsKey);
  },
};

export type Calls = typeof calls;

expose(calls);
