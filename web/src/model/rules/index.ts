// The rules, as typed wrappers of the WebAssembly module. The page implements none of its own.
import start, * as wasm from "../../generated/rules";
import type { ParsedMove, Color, FenCheck, History, Layout } from "../../generated/rules";
import type { Piece, Position, Route, Variant } from "../../generated/rules";
import { VARIANTS } from "../../generated/variants";

export type { Color, Ending, Layout, Piece } from "../../generated/rules";
export type { Position, Route, Variant } from "../../generated/rules";

export { DEFAULT_VARIANT, VARIANT_RULES, VARIANTS } from "../../generated/variants";

/**
 * What a link or a stored value means if it names no variant. This is part of those formats, so it
 * stays the same even if `DEFAULT_VARIANT` changes.
 */
export const IMPLIED_VARIANT: Variant = "english";

export const COLORS = ["white", "black"] as const;

/** All that defines a game: where it began, and the moves since. */
export interface Line {
  variant: Variant;
  fen: string;
  moves: string[];
}

/** A line that has been played through. */
export interface Game extends Line, History {
  /** After the last move. */
  position: Position;
}

let starting: Promise<unknown> | undefined;

export async function startRules(): Promise<void> {
  await (starting ??= start());
}

export function variantNamed(name: string | null | undefined): Variant | undefined {
  return VARIANTS.find((variant) => variant === name);
}

export function opponent(color: Color): Color {
  return color === "white" ? "black" : "white";
}

const layouts = new Map<Variant, Layout>();

export function layoutOf(variant: Variant): Layout {
  const layout = layouts.get(variant) ?? wasm.layout(variant);
  layouts.set(variant, layout);
  return layout;
}

/**
 * The rules list squares row by row from Black's side, which is not how a mirrored board is numbered.
 * Squares that are written with a letter keep their order.
 */
export function inNumericOrder(squares: string[]): string[] {
  return squares.toSorted((a, b) => Number(a) - Number(b) || 0);
}

/** Throws on a faulty FEN: pass one from a person through `checkFen` first. */
export function readPosition(variant: Variant, fen: string = layoutOf(variant).start): Position {
  return wasm.position(variant, fen);
}

export function checkFen(variant: Variant, fen: string): FenCheck {
  return wasm.checkFen(variant, fen);
}

/** Throws if a move is illegal. */
export function replay({ variant, fen, moves }: Line): Game {
  const history = wasm.replay(variant, fen, moves);
  const position = readPosition(variant, history.routes.at(-1)?.after ?? fen);
  return { variant, fen, moves, ...history, position };
}

/** Throws if a move is illegal. It is quicker than `replay`, which also reads the last position. */
export function routesOf({ variant, fen, moves }: Line): Route[] {
  return wasm.replay(variant, fen, moves).routes;
}

/** The position once `ply` moves of `game` have been played. */
export function positionAt(game: Game, ply: number): Position {
  const next = game.routes[ply];
  return next ? readPosition(game.variant, next.before) : game.position;
}

/** The moves that `text` could mean in `position`, or the code of the reason why it is refused. */
export function parseMove(position: Position, text: string): ParsedMove {
  return wasm.attempt(position.variant, position.fen, text);
}

export function pieceOn(position: Position, square: string): Piece | undefined {
  return position.pieces.find((piece) => piece.square === square);
}

/** The moves by each player after which `rule` draws, if `variant` counts them. */
export function drawRuleMoves(variant: Variant, rule: string): number | undefined {
  return wasm.drawRuleMoves(variant, rule);
}

export function isDrawRule(code: string): boolean {
  return wasm.drawRules().includes(code);
}
