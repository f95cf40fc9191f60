// A puzzle, wherever it came from: a pack, a link, or a mistake in a reviewed game.
import * as v from "valibot";
import { type Game, replay, VARIANTS } from "../rules";

/** A link names a theme by its place here, so add only at the end. */
export const THEMES = [
  "two_for_one",
  "three_for_two",
  "breakthrough",
  "king_trap",
  "in_and_out",
  "majority_rule",
  "turkish_strike",
  "capture_choice",
  "quiet_move",
  "long_shot",
  "finish",
] as const;

export type Theme = (typeof THEMES)[number];

export const Puzzle = v.object({
  variant: v.picklist(VARIANTS),
  fen: v.string(),
  moves: v.array(v.string()),
  /**
   * A mined puzzle begins with the opponent's move, and has one solution. A position from a game
   * begins with the player's, and other moves may do as well.
   */
  mined: v.optional(v.object({ difficulty: v.number(), themes: v.array(v.string()) })),
  /** Given if the player went wrong here in a game: their move and what followed, and its topic. */
  mistake: v.optional(v.object({ line: v.array(v.string()), topic: v.optional(v.string()) })),
});

export type Puzzle = v.InferOutput<typeof Puzzle>;

/** How many of the moves are played before the player's first. */
export function setupPlies({ mined }: Puzzle): number {
  return mined ? 1 : 0;
}

/** Returns `undefined` if the moves are illegal, or leave none for the player to find. */
export function solutionOf(puzzle: Puzzle): Game | undefined {
  try {
    return puzzle.moves.length > setupPlies(puzzle) ? replay(puzzle) : undefined;
  } catch {
    return undefined;
  }
}

export function themesOf({ mined }: Puzzle): Theme[] {
  return THEMES.filter((theme) => mined?.themes.includes(theme));
}

/** FNV-1a. Links and stored keys depend on it, so it must never change. */
export function hash(text: string): number {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}

export function positionKey({ variant, fen }: Pick<Puzzle, "variant" | "fen">): string {
  return hash(`${variant} ${fen}`).toString(36);
}

/** A short key that depends only on the puzzle, so it stays valid when the packs are rebuilt. */
export function puzzleKey({ variant, fen, moves }: Puzzle): string {
  return hash(`${variant} ${fen} ${moves[0]}`).toString(36);
}
