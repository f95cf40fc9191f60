// The position editor's operations. Each result is parsed by the rules, which crown any man on its
// last row.
import {
  type Color,
  COLORS,
  layoutOf,
  type Piece,
  pieceOn,
  type Position,
  VARIANT_RULES,
} from "../../model/rules";
import { readPosition, type Variant } from "../../model/rules";
import type { EditorState } from "./openStudy";

/** The piece that a tap puts on a square. `undefined` is the eraser. */
export type Brush = Omit<Piece, "square"> | undefined;

export function buildPosition(variant: Variant, turn: Color, pieces: Piece[]): Position {
  const letter = (color: Color): string => (color === "white" ? "W" : "B");
  const lists = COLORS.map((color) => {
    const own = pieces.filter((piece) => piece.color === color);
    return letter(color) + own.map(({ square, king }) => (king ? "K" : "") + square).join();
  });
  return readPosition(variant, [letter(turn), ...lists].join(":"));
}

/** A tap that would change nothing empties the square instead. */
export function applyBrush(position: Position, square: string, brush: Brush): Position {
  const { variant, turn, pieces } = position;
  const others = pieces.filter((piece) => piece !== pieceOn(position, square));
  const painted = brush && buildPosition(variant, turn, [...others, { ...brush, square }]);
  return painted && painted.fen !== position.fen ? painted : buildPosition(variant, turn, others);
}

/** Moves a piece, replacing any on `to`. Without `to`, removes the piece. */
export function movePiece(position: Position, from: string, to: string | undefined): Position {
  const piece = pieceOn(position, from);
  const others = position.pieces.filter(({ square }) => square !== from && square !== to);
  const landed = piece && to !== undefined ? [{ ...piece, square: to }] : [];
  return buildPosition(position.variant, position.turn, [...others, ...landed]);
}

function isStart({ variant, fen }: Position): boolean {
  return fen === layoutOf(variant).start;
}

/**
 * Converts a position to another variant, aligning the boards at White's playing corner. Returns the
 * variant's starting position if the pieces are unmoved, or do not all fit.
 */
function convert(position: Position, variant: Variant): Position {
  const [from, to] = [layoutOf(position.variant), layoutOf(variant)];
  const [fromSize, toSize] = [VARIANT_RULES[position.variant].size, VARIANT_RULES[variant].size];
  const fromCorner = (of: Variant, column: number): number =>
    VARIANT_RULES[of].mirrored ? VARIANT_RULES[of].size - 1 - column : column;
  const pieces = position.pieces.flatMap((piece) => {
    const place = from.squares.find(({ name }) => name === piece.square);
    const target = to.squares.find(
      ({ row, column }) =>
        place &&
        fromCorner(variant, column) === fromCorner(position.variant, place.column) &&
        toSize - row === fromSize - place.row,
    );
    return target ? [{ ...piece, square: target.name }] : [];
  });
  if (isStart(position) || pieces.length < position.pieces.length) return readPosition(variant);
  return buildPosition(variant, position.turn, pieces);
}

/** Each board size keeps its own position, so that switching variant and back loses nothing. */
export function withVariant({ position, other }: EditorState, variant: Variant): EditorState {
  if (VARIANT_RULES[variant].size === VARIANT_RULES[position.variant].size)
    return { position: convert(position, variant), other };
  const fits = other && VARIANT_RULES[other.variant].size === VARIANT_RULES[variant].size;
  return {
    position: convert(fits && !isStart(other) ? other : position, variant),
    other: position,
  };
}
