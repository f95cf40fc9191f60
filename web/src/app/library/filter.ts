// Turns the fields of the search into a filter.
import type { Filter, PositionRef } from "../../model/library/search";
import { describeFenFault } from "../../model/links/query";
import { type Opening, OPENINGS } from "../../model/openings/names";
import { SCORES } from "../../model/records/tree";
import {
  checkFen,
  COLORS,
  layoutOf,
  replay,
  type Variant,
  VARIANT_RULES,
  VARIANTS,
} from "../../model/rules";
import type { Fields } from "./address";

export const RESULTS = [...SCORES, "none", "won", "lost"] as const;

export const ONLY = ["edited", "faulty", "duplicates", "same-moves"] as const;

export function oneOf<T extends string>(known: readonly T[], value: string): T | undefined {
  return known.find((it) => it === value);
}

export function openingId({ variant, moves }: Opening): string {
  return [variant, ...moves].join(" ");
}

/** An opening is its position, so that it is found after any order of moves. */
function openingPosition(id: string): PositionRef | undefined {
  const opening = OPENINGS.find((it) => openingId(it) === id);
  const variant = opening && oneOf(VARIANTS, opening.variant);
  if (!variant) return undefined;
  const { position } = replay({ variant, fen: layoutOf(variant).start, moves: opening.moves });
  return { variant, fen: position.fen };
}

/** The position in each variant that it fits, or else why it fits none. */
export function readFen(text: string, only: Variant | undefined): PositionRef[] | string {
  const bare = /"(.*)"/.exec(text)?.[1] ?? text;
  const checks = (only ? [only] : VARIANTS).map((variant) => ({
    variant,
    ...checkFen(variant, bare),
  }));
  const fitting = checks.flatMap((it) => ("fen" in it ? { variant: it.variant, fen: it.fen } : []));
  // The fault is that of a variant which has these squares and writes them so, if there is one.
  const isAlgebraic = /[a-j]\d/.test(bare);
  const faults = checks.filter((it) => "fault" in it);
  const onBoard = faults.filter((it) => it.fault !== "no_such_square");
  const fault =
    onBoard.find((it) => VARIANT_RULES[it.variant].algebraic === isAlgebraic) ??
    onBoard[0] ??
    faults[0];
  return fitting.length === 0 && fault ? describeFenFault(fault) : fitting;
}

/** A value that is not known counts as empty, and a faulty FEN finds nothing. */
export function filterOf(fields: Fields): Filter {
  const { q: words, player, event, from, to, fen, only } = fields;
  const variant = oneOf(VARIANTS, fields.variant);
  const [opening, positions] = [
    openingPosition(fields.opening),
    fen.trim() ? readFen(fen, variant) : undefined,
  ];
  const reaching = [typeof positions === "string" ? [] : positions, opening && [opening]];
  return {
    words,
    player,
    event,
    from,
    to,
    variant,
    result: oneOf(RESULTS, fields.result),
    side: oneOf(COLORS, fields.side),
    reaching: reaching.filter((it) => it !== undefined),
    edited: only === "edited",
    faulty: only === "faulty",
    duplicates: only === "duplicates" ? "games" : only === "same-moves" ? "moves" : undefined,
  };
}
