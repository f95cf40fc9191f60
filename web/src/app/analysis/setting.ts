// The changes that the position editor makes. The rules read each result, and crown what must be.
import {
  type Color,
  COLORS,
  layoutOf,
  type Piece,
  pieceOn,
  type Position,
} from "../../model/rules";
import { readPosition, type Variant } from "../../model/rules";
import type { Draft } from "./desk";

/** What a tap puts on a square. Nothing is the eraser. */
export type Brush = Omit<Piece, "square"> | undefined;

export function arrange(variant: Variant, turn: Color, pieces: Piece[]): Position {
  const letter = (color: Color): string => (color === "white" ? "W" : "B");
  const lists = COLORS.map((color) => {
    const own = pieces.filter((piece) => piece.color === color);
    return letter(color) + own.map(({ square, king }) => (king ? "K" : "") + square).join();
  });
  return readPosition(variant, [letter(turn), ...lists].join(":"));
}

/** A tap that would change nothing empties the square instead. */
export function paint(position: Position, square: string, brush: Brush): Position {
  const { variant, turn, pieces } = position;
  const others = pieces.filter((piece) => piece !== pieceOn(position, square));
  const painted = brush && arrange(variant, turn, [...others, { ...brush, square }]);
  return painted && painted.fen !== position.fen ? painted : arrange(variant, turn, others);
}

/** Moves a piece, in place of any that stands on `to`. With no `to`, it leaves the board. */
export function carry(position: Position, from: string, to: string | undefined): Position {
  const piece = pieceOn(position, from);
  const others = position.pieces.filter(({ square }) => square !== from && square !== to);
  const landed = piece && to !== undefined ? [{ ...piece, square: to }] : [];
  return arrange(position.variant, position.turn, [...others, ...landed]);
}

function isStart({ variant, fen }: Position): boolean {
  return fen === layoutOf(variant).start;
}

/**
 * The same pieces under other rules, counted from White's left corner. It gives the starting
 * position if they are unmoved, or do not all fit on the board.
 */
function convert(position: Position, variant: Variant): Position {
  const [from, to] = [layoutOf(position.variant), layoutOf(variant)];
  const pieces = position.pieces.flatMap((piece) => {
    const place = from.squares.find(({ name }) => name === piece.square);
    const target = to.squares.find(
      ({ row, column }) => column === place?.column && to.size - row === from.size - place.row,
    );
    return target ? [{ ...piece, square: target.name }] : [];
  });
  if (isStart(position) || pieces.length < position.pieces.length) return readPosition(variant);
  return arrange(variant, position.turn, pieces);
}

/** Each size of board keeps its own position, so that going there and back loses nothing. */
export function withVariant({ position, other }: Draft, variant: Variant): Draft {
  if (layoutOf(variant).size === layoutOf(position.variant).size)
    return { position: convert(position, variant), other };
  const fits = other && layoutOf(other.variant).size === layoutOf(variant).size;
  return {
    position: convert(fits && !isStart(other) ? other : position, variant),
    other: position,
  };
}
