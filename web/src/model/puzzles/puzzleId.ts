// A puzzle's link holds the whole puzzle, so it still works when the packs change. Squares are
// written as letters, which keeps the link short and hides the solution in the address bar.
import { pageUrl } from "../../base/address/pages";
import { COLORS, inNumericOrder, layoutOf, readPosition, type Variant } from "../rules";
import { hash, type Puzzle, solutionOf, THEMES, themesOf } from "./puzzle";

const VERSION = "1";
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWX";

function squareNames(variant: Variant): string[] {
  return inNumericOrder(layoutOf(variant).squares.map((place) => place.name));
}

/** Without a checksum, a truncated link could be read as a different puzzle. */
function checksumOf(variant: Variant, fields: string[]): string {
  return (hash([variant, ...fields].join("-")) % 36 ** 3).toString(36);
}

export function puzzleId(puzzle: Puzzle): string {
  const { variant, fen, moves, mined } = puzzle;
  const { turn, pieces } = readPosition(variant, fen);
  const names = squareNames(variant);
  const encodeSquares = (squares: string[]): string =>
    squares.map((square) => LETTERS[names.indexOf(square)]).join("");
  const groups = COLORS.flatMap((color) =>
    [false, true].map((king) => pieces.filter((it) => it.color === color && it.king === king)),
  );
  const themes = themesOf(puzzle).reduce((sum, theme) => sum + 2 ** THEMES.indexOf(theme), 0);
  const fields = [
    VERSION,
    turn.charAt(0),
    ...groups.map((group) => encodeSquares(group.map((piece) => piece.square))),
    moves.map((move) => encodeSquares(move.split(/[-x]/))).join("_"),
    mined?.difficulty.toString(36) ?? "",
    themes.toString(36),
  ];
  return [...fields, checksumOf(variant, fields)].join("-");
}

export function puzzleUrl(puzzle: Puzzle): string {
  return pageUrl("puzzles", { variant: puzzle.variant, id: puzzleId(puzzle) });
}

export function parsePuzzleId(variant: Variant, id: string): Puzzle | "newer" | "damaged" {
  const fields = id.split("-");
  const checksum = fields.pop();
  const [version, turn = "", wm, wk, bm, bk, line = "", difficulty, themes = ""] = fields;
  if (Number(version) > Number(VERSION)) return "newer";
  if (version !== VERSION || checksum !== checksumOf(variant, fields)) return "damaged";
  const names = squareNames(variant);
  const squares = (letters: string = ""): string[] =>
    letters.split("").map((letter) => names[LETTERS.indexOf(letter)] ?? "?");
  const list = (men?: string, kings?: string): string =>
    [...squares(men), ...squares(kings).map((square) => `K${square}`)].join(",");
  const mined = difficulty
    ? {
        difficulty: parseInt(difficulty, 36) || 0,
        themes: THEMES.filter((_, place) => (parseInt(themes, 36) >> place) & 1),
      }
    : undefined;
  const fen = `${turn.toUpperCase()}:W${list(wm, wk)}:B${list(bm, bk)}`;
  const moves = line.split("_").map((move) => squares(move).join("-"));
  const routes = solutionOf({ variant, fen, moves, mined })?.routes ?? [];
  if (!routes[0]) return "damaged";
  return { variant, fen: routes[0].before, moves: routes.map((route) => route.text), mined };
}
