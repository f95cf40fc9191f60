// The lists of openings that a player can browse.
import { nextTask } from "../../base/ui/nextTask";
import { bestLinesAfter, bookLines } from "../book";
import { type Game, layoutOf, readPosition, replay, type Variant } from "../rules";
import { deckOf, takesBallot } from "./ballots";
import { type Hardness, hardnessOf } from "./hardness";
import { OPENINGS } from "./names";

/** The named openings, the ballots of three and of two moves, and the book's first moves. */
export const LISTS = ["named", "3", "2", "book"] as const;

export type ListName = (typeof LISTS)[number];

/** Each of the book's first moves is listed with this many of its best replies. */
const REPLIES = 3;

/** This many openings are replayed in one task, to keep a phone responsive. */
const BATCH = 8;

function namedLines(variant: Variant): string[][] {
  return OPENINGS.filter((it) => it.variant === variant).map(({ moves }) => moves);
}

/** The lists that have something in them. Every variant has a book. */
export function listsOf(variant: Variant): ListName[] {
  return LISTS.filter((list) =>
    list === "named"
      ? namedLines(variant).length > 0
      : list === "book" || takesBallot(variant, undefined),
  );
}

export function openingGame(variant: Variant, moves: string[]): Game {
  return replay({ variant, fen: layoutOf(variant).start, moves });
}

async function firstMoves(variant: Variant): Promise<string[][]> {
  const pairs: string[][] = [];
  for (const { moves } of await bookLines(readPosition(variant))) {
    const first = moves.slice(0, 1);
    const replies = await bookLines(openingGame(variant, first).position);
    pairs.push(...replies.slice(0, REPLIES).map((reply) => [...first, ...reply.moves.slice(0, 1)]));
  }
  return pairs;
}

/** Only the list `book` needs the book, and so can fail. */
export async function loadList(variant: Variant, list: ListName): Promise<Game[]> {
  const lines =
    list === "book"
      ? await firstMoves(variant)
      : list === "named"
        ? namedLines(variant)
        : deckOf(list);
  const games: Game[] = [];
  for (const moves of lines) {
    if (games.length % BATCH === 0) await nextTask();
    games.push(openingGame(variant, moves));
  }
  return games;
}

/** The hardness of each opening that the book knows. Each must have a move. */
export async function measure(variant: Variant, games: Game[]): Promise<(Hardness | undefined)[]> {
  const lastMoves = games.flatMap(({ routes }) => routes.slice(-1));
  const lines = await bestLinesAfter(variant, lastMoves);
  return games.map(({ position }, at) => lines[at] && hardnessOf(lines[at], position.turn));
}
