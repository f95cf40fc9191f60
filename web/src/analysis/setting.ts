// The changes that the position editor makes. The rules read each result, and crown what must be.
import { type Color, COLORS, layoutOf, type Piece, pieceOn, type Position } from "../rules";
import { readPosition, type Variant } from "../rules";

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

/** The same pieces under other rules, or the start if the board is another or they are unmoved. */
export function convert(position: Position, variant: Variant): Position {
  const [from, to] = [layoutOf(position.variant), layoutOf(variant)];
  if (from.size !== to.size || position.fen === from.start) return readPosition(variant);
  const names = new Map(from.squares.map(({ name }, index) => [name, to.squares[index]?.name]));
  const pieces = position.pieces.map((it) => ({ ...it, square: names.get(it.square) ?? "" }));
  return arrange(variant, position.turn, pieces);
}
