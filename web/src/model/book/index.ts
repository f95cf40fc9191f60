// The page's entry point to the opening books. Nothing is fetched before the first call.
import { WorkerClient } from "../../base/worker/client";
import { causeOf, engineError } from "../engine/errors";
import type { Game, Position, Route, Variant } from "../rules";
import type { BookLine, Calls } from "./worker";

export type { BookLine };

/** The computer waits this long for a book that is still downloading, and then searches instead. */
const PATIENCE_MS = 1500;

const books = new WorkerClient<Calls>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

/** The variants whose book could not be had. The computer does not fetch it again at every move. */
const unavailable = new Set<Variant>();

function fail(error: unknown): never {
  throw causeOf(error) === "damaged-book" ? error : engineError("book", error);
}

/** Call it within `useEngineTask`, which reports a failure to the player. */
export function bookLines({ variant, fen }: Position): Promise<BookLine[]> {
  return books.call((calls) => calls.lines(variant, fen)).catch(fail);
}

/** The best line after each move, if the book knows that move. Call it as `bookLines`. */
export function bestLinesAfter(
  variant: Variant,
  routes: Route[],
): Promise<(BookLine | undefined)[]> {
  return books.call((calls) => calls.linesAfter(variant, routes)).catch(fail);
}

/**
 * The ply with which `game` left the book for good, since it may come back by another order of moves.
 * That is one past its end if it never left, and 0 if it was never in it.
 */
export async function plyOutOfBook({ variant, fen, routes }: Game): Promise<number> {
  const fens = [fen, ...routes.map(({ after }) => after)];
  return 1 + (await books.call((calls) => calls.lastKnown(variant, fens)));
}

/** The computer's move from the book, or nothing if it should search. This never fails. */
export async function bookMove(
  { variant, fen }: Position,
  seed: number,
): Promise<string | undefined> {
  if (unavailable.has(variant)) return undefined;
  const chosen = books
    .call((calls) => calls.choose(variant, fen, seed))
    .catch(() => void unavailable.add(variant));
  return Promise.race([chosen, new Promise<undefined>((done) => setTimeout(done, PATIENCE_MS))]);
}
