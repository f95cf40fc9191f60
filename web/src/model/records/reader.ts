// Reads and writes PDN, in a Web Worker, so that a large file never stalls the page.
import { expose } from "comlink";
import start, { GameFile, write } from "../../generated/pdn";
import type { Explored, Opened, Row, Tree } from "../../generated/pdn";
import type { Variant } from "../rules";
import { decode } from "./decode";
import { matcher, searchable } from "./search";

/** How many games are read before progress is reported. */
const BATCH_SIZE = 500;

/** Limits the games that `gamesLike` finds by tags, since in some files all have the same ones. */
const MAX_SAME_TAGS = 100;

/** Text to read. `variant` and `encoding` override the reader's guesses. */
export interface Source {
  id: string;
  name: string;
  blob: Blob;
  variant?: Variant | undefined;
  encoding?: string | undefined;
}

export interface Progress {
  /** A hash of the file's bytes. It does not depend on the variant or the encoding. */
  digest: string;
  games: number;
  faulty: number;
  done: boolean;
  /** The encoding, if it had to be guessed. */
  guessed: string | undefined;
}

export interface PositionRef {
  variant: Variant;
  fen: string;
}

export interface Filter {
  words: string;
  faultyOnly: boolean;
  reaching: PositionRef | undefined;
  /** Game numbers. */
  among: number[] | undefined;
}

interface OpenFile {
  file: GameFile;
  rows: { row: Row; text: string }[];
  progress: Progress;
}

const ready = start();
ready.catch(reportError);

/** By the id of their source. A call about a file that has been closed returns undefined. */
const openFiles = new Map<string, OpenFile>();

async function openFile(id: string): Promise<OpenFile | undefined> {
  await ready;
  return openFiles.get(id);
}

/**
 * The length and the FNV-1a hash. Stored studies contain it, so it must not change.
 * `crypto.subtle` is not used because it needs HTTPS.
 */
function digestOf(bytes: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x01000193);
  return `${bytes.length.toString(36)}-${(hash >>> 0).toString(36)}`;
}

function readMore(open: OpenFile, count: number): Progress {
  const { rows } = open.file.read(count);
  for (const row of rows) open.rows.push({ row, text: searchable(row.tags) });
  return (open.progress = {
    ...open.progress,
    games: open.rows.length,
    faulty: open.progress.faulty + rows.filter((row) => row.fault).length,
    done: rows.length < count,
  });
}

const calls = {
  /**
   * Reads the first games, at least `least` of them. Returns undefined if the source is not text.
   * `language` is the page's, which helps to guess an old encoding.
   */
  async open(source: Source, least: number, language: string): Promise<Progress | undefined> {
    const [buffer] = await Promise.all([source.blob.arrayBuffer(), ready]);
    const bytes = new Uint8Array(buffer);
    const decoded = await decode(bytes, source.encoding, language);
    if (!decoded) return undefined;
    const { text, guessed } = decoded;
    const progress = { digest: digestOf(bytes), games: 0, faulty: 0, done: false, guessed };
    const open: OpenFile = { file: new GameFile(text, source.variant), rows: [], progress };
    openFiles.set(source.id, open);
    return readMore(open, Math.max(least, BATCH_SIZE));
  },
  async readMore(id: string): Promise<Progress | undefined> {
    const open = await openFile(id);
    return open && readMore(open, BATCH_SIZE);
  },
  async close(id: string): Promise<void> {
    (await openFile(id))?.file.free();
    openFiles.delete(id);
  },
  async game(id: string, number: number): Promise<Opened | undefined> {
    const open = await openFile(id);
    if (open && !open.progress.done && number > open.rows.length)
      readMore(open, number - open.rows.length);
    return open?.rows[number - 1] && open.file.game(number);
  },
  /** The games read so far that have one of `numbers`, or one of these sets of tags. */
  async gamesLike(id: string, numbers: number[], tags: Tree["tags"][]): Promise<Opened[]> {
    const open = await openFile(id);
    if (!open) return [];
    const byTags = new Map(tags.map((own): [string, number[]] => [searchable(own), []]));
    for (const { row, text } of open.rows) byTags.get(text)?.push(row.number);
    const wanted = [
      ...numbers,
      ...[...byTags.values()].flatMap((it) => it.slice(0, MAX_SAME_TAGS)),
    ];
    const present = [...new Set(wanted)].filter((number) => open.rows[number - 1]);
    return present.map((number) => open.file.game(number));
  },
  /** How many games pass `filter`, and those from `first` up to `end`. */
  async search(
    id: string,
    { words, faultyOnly, reaching, among }: Filter,
    first: number,
    end: number,
  ): Promise<{ total: number; rows: Row[] }> {
    const open = await openFile(id);
    const numbers = reaching && new Set(open?.file.reaching(reaching.variant, reaching.fen));
    const matches = matcher(words);
    const found = (open?.rows ?? []).filter(
      ({ row, text }) =>
        (!faultyOnly || row.fault) &&
        (!numbers || numbers.has(row.number)) &&
        (!among || among.includes(row.number)) &&
        matches(row.number, text),
    );
    return { total: found.length, rows: found.slice(first, end).map(({ row }) => row) };
  },
  async explore(id: string, { variant, fen }: PositionRef): Promise<Explored | undefined> {
    return (await openFile(id))?.file.explore(variant, fen);
  },
  /** Returns undefined if the tree cannot be written as PDN. */
  async write(tree: Tree): Promise<string | undefined> {
    await ready;
    try {
      // The module rejects fields that are set to undefined, and JSON removes them.
      return write(JSON.parse(JSON.stringify(tree)) as Tree);
    } catch {
      return undefined;
    }
  },
};

export type Calls = typeof calls;

expose(calls);
