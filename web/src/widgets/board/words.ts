// The board in words, for messages and for screen readers.
import { t } from "../../base/i18n";
import { codeMessage } from "../../base/i18n/codes";
import {
  COLORS,
  inNumericOrder,
  type Piece,
  type Position,
  type Route,
  type Variant,
} from "../../model/rules";
import { refusalMessageCode, type Entry, targets } from "./entry";

export function describePiece({ color, king }: Piece): string {
  return t("piece", { color, role: king ? "king" : "man" });
}

export function list(items: string[]): string {
  return items.join(t("list-separator"));
}

export function describeMove({ color, squares, victims, crowns }: Route): string {
  const values = { color, from: squares[0] ?? "", to: squares.at(-1) ?? "" };
  const move = victims.length
    ? t("said-capture", { ...values, count: victims.length, victims: list(victims) })
    : t("said-step", values);
  return crowns ? `${move} ${t("said-crowned")}` : move;
}

export function describePosition({ pieces }: Position): string {
  const sentences = COLORS.flatMap((color) =>
    [false, true].flatMap((king) => {
      const group = pieces.filter((piece) => piece.color === color && piece.king === king);
      const squares = list(inNumericOrder(group.map((piece) => piece.square)));
      return group.length ? t("said-pieces", { color, role: king ? "king" : "man", squares }) : [];
    }),
  );
  return sentences.join(" ");
}

/** A common first move, to show how moves are written. */
export const EXAMPLE_MOVES: Record<Variant, string> = {
  english: "11-15",
  russian: "c3-d4",
  brazilian: "c3-d4",
  international: "32-28",
  pool: "11-15",
  italian: "22-18",
  spanish: "10-14",
  czech: "c3-d4",
};

/** One sentence on why a move was refused in `position`. */
function describeRefusal(code: string, position: Position): string {
  return t(codeMessage("refusal", code), {
    color: position.turn,
    count: position.routes[0]?.victims.length ?? 0,
    example: EXAMPLE_MOVES[position.variant],
  });
}

/** Describes a partly entered move, or returns `undefined` if there is none. */
export function describeEntry(position: Position, entry: Entry): string | undefined {
  const { path, choices } = entry;
  const [advice, square] = [refusalMessageCode(position, entry), path.at(-1)];
  if (advice) return describeRefusal(advice, position);
  if (choices.length > 0)
    return t("said-choices", { routes: list(choices.map(({ full }) => full)) });
  return square && t("said-targets", { square, squares: list(targets(position, path).hops) });
}
