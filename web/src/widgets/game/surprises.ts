// Which rules a move has just used that a newcomer may not expect.
import { forbiddenCaptures } from "../board/entry";
import {
  layoutOf,
  pieceOn,
  readPosition,
  type Route,
  type Variant,
  VARIANT_RULES,
} from "../../model/rules";

/** Each surprise, and its section of the guide. Its sentence is the message `surprise-NAME`. */
export const SURPRISES = {
  "turkish-strike": "turkish-strike",
  "kings-first": "kings-first",
  "most-kings": "most-kings",
  "king-must-capture": "king-must-capture",
  "men-spare-kings": "men-spare-kings",
  "crowning-in-passing": "crowning-in-passing",
  "passing-through": "international",
  "crowning-ends-the-move": "crowning-ends-the-move",
  majority: "majority",
  "flying-kings": "flying-kings",
  "backward-captures": "backward-captures",
  crowning: "crowning",
  "multiple-jumps": "multiple-jumps",
  compulsory: "compulsory",
} as const;

export type Surprise = keyof typeof SURPRISES;

/** The rarest rule that `route` shows, of those that are not `known` yet. */
export function surpriseOf(
  variant: Variant,
  route: Route,
  known: readonly string[],
): Surprise | undefined {
  const rules = VARIANT_RULES[variant];
  const { size, crownsInPassing, menCaptureBackwards } = rules;
  const { color, squares, victims, crowns } = route;
  const before = readPosition(variant, route.before);
  const [from = "", to] = [squares[0], squares.at(-1)];
  const king = pieceOn(before, from)?.king === true;
  const captures = victims.length > 0;

  // How far up the board, for its own side, the piece stands after each hop.
  const ranks = squares.map((square) => {
    const row = layoutOf(variant).squares.find(({ name }) => name === square)?.row ?? 0;
    return color === "black" ? row : size - 1 - row;
  });
  const hops = ranks.slice(1).map((rank, index) => rank - (ranks[index] ?? 0));
  const leftFarRow = !king && ranks.slice(0, -1).includes(size - 1);
  const couldJumpOn = (): boolean => {
    const again = readPosition(variant, route.before.charAt(0) + route.after.slice(1));
    return (
      captures && again.routes.some((next) => next.victims.length > 0 && next.squares[0] === to)
    );
  };
  const forbade = (code: string): boolean =>
    before.pieces.some(
      (piece) => piece.color === color && forbiddenCaptures(before, piece.square).includes(code),
    );
  const facesKing = before.pieces.some((piece) => piece.king && piece.color !== color);

  const shows: Record<Surprise, () => boolean> = {
    "turkish-strike": () => king && couldJumpOn(),
    "kings-first": () => rules.kingsFirst && king && captures && forbade("kings_first"),
    "most-kings": () => rules.mostKings && facesKing && captures && forbade("more_kings"),
    "king-must-capture": () =>
      rules.kingMustCapture && king && captures && forbade("king_must_capture"),
    "men-spare-kings": () => !rules.menCaptureKings && facesKing && forbade("man_captures_king"),
    "crowning-in-passing": () => leftFarRow && crownsInPassing,
    "passing-through": () => leftFarRow && !crowns,
    "crowning-ends-the-move": () => crowns && !menCaptureBackwards && couldJumpOn(),
    majority: () => rules.majorityRule && victims.length > 1 && forbade("longer_capture"),
    "flying-kings": () => king && hops.some((hop) => Math.abs(hop) > (captures ? 2 : 1)),
    "backward-captures": () => !king && !leftFarRow && hops.some((hop) => hop < 0),
    crowning: () => crowns,
    "multiple-jumps": () => victims.length > 1,
    compulsory: () => captures,
  };
  return (Object.keys(SURPRISES) as Surprise[]).find(
    (name) => !known.includes(name) && shows[name](),
  );
}
