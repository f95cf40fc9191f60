// The openings that English tournaments draw by lot.
import three from "../../../content/openings/three-move.txt?raw";
import two from "../../../content/openings/two-move.txt?raw";
import type { Ballot, Setup } from "../player/setup";
import { layoutOf, replay, type Variant } from "../rules";

/** The decks below are English openings. A variant with ballots of its own would need its own decks. */
const HAS_BALLOTS: Record<Variant, boolean> = {
  english: true,
  russian: false,
  brazilian: false,
  international: false,
  pool: false,
  italian: false,
  spanish: false,
  czech: false,
};

export function deckOf(ballot: Ballot): string[][] {
  const lines = { none: "", 2: two, 3: three }[ballot].split(/\r?\n/);
  return lines.filter(Boolean).map((line) => line.split(" "));
}

/** The moves of a random opening; none for `none`. */
export function drawBallot(ballot: Ballot): string[] {
  const deck = deckOf(ballot);
  return deck[Math.floor(Math.random() * deck.length)] ?? [];
}

export function takesBallot(variant: Variant, fen: string | undefined): boolean {
  return HAS_BALLOTS[variant] && (fen === undefined || fen === layoutOf(variant).start);
}

/**
 * An online game is created from a position, so a ballot is replaced by the position that it leads
 * to.
 */
export function withBallot(chosen: Setup, fen: string | undefined): [Setup, string | undefined] {
  const { variant, ballot, side } = chosen;
  if (ballot === "none" || !takesBallot(variant, fen)) return [chosen, fen];
  const { start, firstMover } = layoutOf(variant);
  const { position } = replay({ variant, fen: start, moves: drawBallot(ballot) });
  // `side` is relative to the side to move, which a three-move ballot changes, so swap it to keep
  // the colour that the player chose.
  const swapped = ({ first: "second", second: "first", random: "random" } as const)[side];
  return [position.turn === firstMover ? chosen : { ...chosen, side: swapped }, position.fen];
}
