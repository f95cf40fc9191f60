// Reads the variant and the position from a page's address.
import { t } from "../../base/i18n";
import { codeMessage } from "../../base/i18n/codes";
import {
  checkFen,
  type Game,
  IMPLIED_VARIANT,
  layoutOf,
  replay,
  type Variant,
  VARIANTS,
} from "../rules";

/** An invalid address. Its message is shown to the visitor. */
export class BadAddress extends Error {}

export interface Start {
  variant: Variant;
  fen: string;
  /** Describes what was corrected in the FEN. */
  warning?: string | undefined;
}

/** The value of `name`, which must be one of `known` if it is there at all. */
export function queryChoice<T extends string>(
  query: URLSearchParams,
  name: string,
  known: readonly T[],
): T | undefined {
  // A `+` that was typed into an address arrives as a space.
  const value = query.get(name)?.replace(" ", "+");
  const found = known.find((option) => option === value);
  if (!value || found) return found;
  throw new BadAddress(
    t("bad-choice", { name, value: value.slice(0, 40), known: known.join(", ") }),
  );
}

/** Throws `BadAddress`. */
export function queryStart(query: URLSearchParams): Start {
  const variant = queryChoice(query, "variant", VARIANTS) ?? IMPLIED_VARIANT;
  const checked = checkFen(variant, query.get("fen") || layoutOf(variant).start);
  if ("fault" in checked) throw new BadAddress(describeFenFault(checked));
  const squares = checked.crowned.join(t("list-separator"));
  return {
    variant,
    fen: checked.fen,
    warning: squares ? t("fen-crowned", { squares }) : undefined,
  };
}

/** The longest opening, in plies. No book's line is half as long. */
export const MAX_OPENING_PLIES = 100;

/** The moves in `opening`, played from the usual start. Throws `BadAddress`. */
export function queryOpening(query: URLSearchParams, variant: Variant): Game | undefined {
  const moves = query.get("opening")?.match(/\S+/g);
  if (!moves) return undefined;
  try {
    if (moves.length <= MAX_OPENING_PLIES && !query.has("fen")) {
      const game = replay({ variant, fen: layoutOf(variant).start, moves });
      if (!game.ending) return game;
    }
  } catch {}
  throw new BadAddress(t("bad-opening"));
}

export function describeFenFault({ fault, subject }: { fault: string; subject: string }): string {
  return t(codeMessage("fen", fault), { subject, color: subject });
}

/** The result of `read`, or the `BadAddress` that it throws. */
export function orBadAddress<T>(read: () => T): T | BadAddress {
  try {
    return read();
  } catch (error) {
    if (error instanceof BadAddress) return error;
    throw error;
  }
}
