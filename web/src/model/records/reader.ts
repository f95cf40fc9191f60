// Reads and writes PDN, on a thread of its own so that a large file never stalls the page.
import { expose } from "comlink";
import start, { GameFile, write } from "../../generated/pdn";
import type { Explored, Opened, Row, Tree } from "../../generated/pdn";
import type { Variant } from "../rules";
import { matcher, searchable } from "./search";

/** The games that are read between two answers. */
const BATCH = 500;

/** In some files every game has the same tags, which then single out none. */
const MOST_ALIKE = 100;

/** Text to read. `variant` and `encoding` overrule the reader's guesses. */
export interface Source {
  id: string;
  name: string;
  blob: Blob;
  variant?: Variant | undefined;
  encoding?: string | undefined;
}

export interface Progress {
  /** The same for the same bytes, whenever and however they are read. */
  digest: string;
  games: number;
  faulty: number;
  done: boolean;
  /** The encoding, if it had to be guessed. */
  guessed: string | undefined;
}

export interface Place {
  variant: Variant;
  fen: string;
}

export interface Filter {
  words: string;
  faultyOnly: boolean;
  reaching: Place | undefined;
  /** Game numbers. */
  among: number[] | undefined;
}

interface Shelf {
  file: GameFile;
  rows: { row: Row; text: string }[];
  progress: Progress;
}

const ready = start();
ready.catch(reportError);

/** By the id of their source. A question about one that has been closed gets no answer. */
const shelves = new Map<string, Shelf>();

async function shelf(id: string): Promise<Shelf | undefined> {
  await ready;
  return shelves.get(id);
}

/** The length and FNV-1a. Stored analyses depend on it. `crypto.subtle` would need HTTPS. */
function digestOf(bytes: Uint8Array): string {
  let sum = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) sum = Math.imul(sum ^ (bytes[at] ?? 0), 0x01000193);
  return `${bytes.length.toString(36)}-${(sum >>> 0).toString(36)}`;
}

function readMore(shelf: Shelf, count: number): Progress {
  const { rows } = shelf.file.read(count);
  for (const row of rows) shelf.rows.push({ row, text: searchable(row.tags) });
  return (shelf.progress = {
    digest: shelf.progress.digest,
    games: shelf.rows.length,
    faulty: shelf.progress.faulty + rows.filter((row) => row.fault).length,
    done: rows.length < count,
    guessed: shelf.file.guessedEncoding(),
  });
}

const calls = {
  /** Reads the first games, `least` of them or more. Nothing if the source is not text. */
  async open(source: Source, least: number): Promise<Progress | undefined> {
    const [bytes] = await Promise.all([source.blob.arrayBuffer(), ready]);
    const file = new GameFile(new Uint8Array(bytes), source.variant, source.encoding);
    const digest = digestOf(new Uint8Array(bytes));
    const progress = { digest, games: 0, faulty: 0, done: false, guessed: undefined };
    const opened: Shelf = { file, rows: [], progress };
    try {
      readMore(opened, Math.max(least, BATCH));
    } catch {
      file.free();
      return undefined;
    }
    shelves.set(source.id, opened);
    return opened.progress;
  },
  async readMore(id: string): Promise<Progress | undefined> {
    const open = await shelf(id);
    return open && readMore(open, BATCH);
  },
  async close(id: string): Promise<void> {
    (await shelf(id))?.file.free();
    shelves.delete(id);
  },
  async game(id: string, number: number): Promise<Opened | undefined> {
    const open = await shelf(id);
    if (open && !open.progress.done && number > open.rows.length)
      readMore(open, number - open.rows.length);
    return open?.rows[number - 1] && open.file.game(number);
  },
  /** The games read so far that have one of `numbers`, or one of these sets of tags. */
  async gamesLike(id: string, numbers: number[], tags: Tree["tags"][]): Promise<Opened[]> {
    const open = await shelf(id);
    if (!open) return [];
    const alike = new Map(tags.map((own): [string, number[]] => [searchable(own), []]));
    for (const { row, text } of open.rows) alike.get(text)?.push(row.number);
    const wanted = [...numbers, ...[...alike.values()].flatMap((it) => it.slice(0, MOST_ALIKE))];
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
    const open = await shelf(id);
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
  async explore(id: string, { variant, fen }: Place): Promise<Explored | undefined> {
    return (await shelf(id))?.file.explore(variant, fen);
  },
  /** Nothing if PDN cannot hold the tree. */
  async write(tree: Tree): Promise<string | undefined> {
    await ready;
    try {
      // The module takes a missing field but not an undefined one, which JSON leaves out.
      return write(JSON.parse(JSON.stringify(tree)) as Tree);
    } catch {
      return undefined;
    }
  },
};

export type Calls = typeof calls;

expose(calls);
