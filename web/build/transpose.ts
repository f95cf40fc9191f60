// Rewrites a diagram and its text, written for one variant, for another with a board of the same size.
import { layout } from "../src/generated/rules.js";
import { type Variant, VARIANT_RULES } from "../src/generated/variants.ts";
import "./start-rules.ts";

export interface Transposition {
  square: (name: string) => string;
  /** Squares, or moves such as `22-18 15x22`. */
  moves: (text: string) => string;
  /** The FEN may have no ranges. */
  fen: (fen: string) => string;
  /**
   * Markdown in English or Japanese. Its squares and moves are rewritten, and so are the colours
   * and the sides if they change places. English marks a side as `{left}` or `{right}`, since those
   * words have other meanings.
   */
  text: (markdown: string) => string;
}

const SQUARE = /[a-h]?\d+/g;
/**
 * A number in a text is a square, unless it is the key of a note or a Japanese count, as in 2個 or
 * 1対1. English writes its counts in words. Directives, link targets and anchors are left alone.
 */
const NOT_SQUARES =
  /^:::.*|^- \d+:|\]\([^)]*\)|\{#[^}]*\}|\d+[×対]\d+|第\d+|\d+(?:[個手つ列本段回通点枚歩組番度種]|マス|か所)/;
const MOVE_OR_SQUARE = /(?<![A-Za-z\d])[a-h]?\d+(?:[-x][a-h]?\d+)*(?![A-Za-z\d])/;
const COLOR = /\b(?:[Ww]hite|[Bb]lack)\b|(?<![空面明余])白|黒/;
const SIDE = /\{(?:[Ll]eft|[Rr]ight)\}|左右|[左右]/;
const WORD = new RegExp(
  `${NOT_SQUARES.source}|(${MOVE_OR_SQUARE.source})|(${COLOR.source})|(${SIDE.source})`,
  "gm",
);

const PAIRS = "White Black,white black,白 黒,W B,Left Right,left right,左 右".split(",");

function opposite(word: string): string {
  const pair = PAIRS.map((words) => words.split(" ")).find((words) => words.includes(word));
  return pair?.find((other) => other !== word) ?? word;
}

/**
 * With `turned`, the board is given a half turn and the colours are swapped. The default does that
 * if the first movers differ, so that the side which opens a game keeps its part.
 */
export function transposition(
  from: Variant,
  to: Variant,
  turned: boolean = layout(from).firstMover !== layout(to).firstMover,
): Transposition {
  const [source, target] = [layout(from).squares, layout(to).squares];
  if (source.length !== target.length) throw new Error(`${from} and ${to} have different boards`);
  const last = Math.max(...source.map(({ row }) => row));
  const mirrored = VARIANT_RULES[from].mirrored !== VARIANT_RULES[to].mirrored;

  const square = (name: string): string => {
    const before = source.find((it) => it.name === name);
    const row = before && (turned ? last - before.row : before.row);
    const column = before && (turned === mirrored ? before.column : last - before.column);
    const after = target.find((it) => it.row === row && it.column === column);
    if (!after) throw new Error(`${name} is no square of ${from} draughts`);
    return after.name;
  };
  const moves = (text: string): string => text.replaceAll(SQUARE, square);
  const color = (word: string): string => (turned ? opposite(word) : word);
  // The reader turns with the board, so only a mirror changes their left and right.
  const side = (word: string): string => (mirrored ? opposite(word) : word);

  return {
    square,
    moves,
    fen(fen) {
      if (fen.includes("-")) throw new Error(`${fen} has a range of squares`);
      const [turn, ...lists] = moves(fen).replaceAll(/[WB]/g, color).split(":");
      return [turn, ...(turned ? lists.toReversed() : lists)].join(":");
    },
    text: (markdown) =>
      markdown.replaceAll(WORD, (word, move?: string, player?: string, hand?: string) => {
        if (move) return from === to && !turned ? move : moves(move);
        if (player) return color(player);
        return hand ? side(hand.replaceAll(/[{}]/g, "")) : word;
      }),
  };
}

/** The squares that `text` would rewrite, so that a test can compare the languages. */
export function squaresIn(markdown: string): string[] {
  return [...markdown.matchAll(WORD)].flatMap(([, move]) => move?.match(SQUARE) ?? []);
}
