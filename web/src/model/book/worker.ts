// The opening books, on a thread of their own, so that they answer while the engine is thinking.
import { expose } from "comlink";
import brazilian from "../../../../crates/book/books/brazilian.book?url";
import czech from "../../../../crates/book/books/czech.book?url";
import english from "../../../../crates/book/books/english.book?url";
import international from "../../../../crates/book/books/international.book?url";
import italian from "../../../../crates/book/books/italian.book?url";
import pool from "../../../../crates/book/books/pool.book?url";
import russian from "../../../../crates/book/books/russian.book?url";
import spanish from "../../../../crates/book/books/spanish.book?url";
import { DamagedFile, downloadOnce } from "../../base/worker/download";
import start, { Book } from "../../generated/book";
import { engineError } from "../engine/errors";
import type { Route, Variant } from "../rules";

const URLS: Record<Variant, string> = {
  english,
  russian,
  brazilian,
  international,
  pool,
  italian,
  spanish,
  czech,
};

const started = start();
started.catch(reportError);

const download = downloadOnce((file) => new Book(file));

async function bookOf(variant: Variant): Promise<Book> {
  await started;
  return download(URLS[variant]).catch((error: unknown) => {
    throw engineError(error instanceof DamagedFile ? "damaged-book" : "book", error);
  });
}

export interface BookLine {
  /** In hundredths of a man, for the side to move. */
  score: number;
  moves: string[];
}

function linesAt(book: Book, fen: string): BookLine[] {
  return Array.from(book.scores(fen), (score, rank) => ({ score, moves: book.line(fen, rank) }));
}

/** The position after a poor move is not in the book, which knows that move from the one before. */
function lineAfter(book: Book, { before, text, after }: Route): BookLine | undefined {
  const [score] = book.scores(after);
  if (score !== undefined) return { score, moves: book.line(after, 0) };
  const line = linesAt(book, before).find(({ moves }) => moves[0] === text);
  return line && { score: -line.score, moves: line.moves.slice(1) };
}

const calls = {
  /** The line of every move, best first, or none outside the book. */
  async lines(variant: Variant, fen: string): Promise<BookLine[]> {
    return linesAt(await bookOf(variant), fen);
  },
  async linesAfter(variant: Variant, routes: Route[]): Promise<(BookLine | undefined)[]> {
    const book = await bookOf(variant);
    return routes.map((route) => lineAfter(book, route));
  },
  /** The index of the last of these positions that is in the book, or -1. */
  async lastKnown(variant: Variant, fens: string[]): Promise<number> {
    const book = await bookOf(variant);
    return fens.findLastIndex((fen) => book.scores(fen).length > 0);
  },
  async choose(variant: Variant, fen: string, seed: number): Promise<string | undefined> {
    return (await bookOf(variant)).choose(fen, seed);
  },
};

export type Calls = typeof calls;

expose(calls);
