// The openings that English tournaments draw by lot.
import three from "../../../content/openings/three-move.txt?raw";
import two from "../../../content/openings/two-move.txt?raw";
import type { Ballot } from "../player/setup";
import { layoutOf, type Variant } from "../rules";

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
  return variant === "english" && (fen === undefined || fen === layoutOf(variant).start);
}
