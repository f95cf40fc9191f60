// The choices for a new tournament, and the request that they make.
import * as v from "valibot";
import { describeFenFault } from "../../model/links/query";
import { termsOf } from "../../model/online/start";
import { deckOf, takesBallot } from "../../model/openings/ballots";
import { Clock, Days } from "../../model/player/setup";
import { checkFen, layoutOf, replay, type Variant, VARIANTS } from "../../model/rules";
import type { NewTournament } from "../../model/server/protocol";
import { ROUND_BREAK } from "../../model/tournaments/places";

export const SYSTEMS = ["swiss", "round-robin", "arena"] as const;

export const OPENINGS = ["usual", "2", "3", "position"] as const;

/** As many positions as the server takes. */
const BALLOTS_DRAWN = 50;

export const Draft = v.object({
  name: v.string(),
  system: v.picklist(SYSTEMS),
  /** 0 lets the number of players decide. */
  rounds: v.number(),
  minutes: v.number(),
  variant: v.picklist(VARIANTS),
  clock: Clock,
  days: Days,
  double: v.boolean(),
  automatic: v.boolean(),
  opening: v.picklist(OPENINGS),
  fen: v.string(),
  /** In minutes. 0 until it is chosen. */
  noShow: v.number(),
});

export type Draft = v.InferOutput<typeof Draft>;

export function firstDraft(variant: Variant): Draft {
  return {
    name: "",
    system: "swiss",
    rounds: 0,
    minutes: 30,
    variant,
    clock: "10+5",
    days: 0,
    double: false,
    automatic: false,
    opening: "usual",
    fen: "",
    noShow: 0,
  };
}

/** The choices as they apply. Those that the system or the variant rules out stay in the draft. */
export function applicable(draft: Draft): Draft {
  const isBallot = draft.opening === "2" || draft.opening === "3";
  return {
    ...draft,
    days: draft.system === "arena" ? 0 : draft.days,
    noShow: draft.noShow || (draft.system === "arena" ? 1 : 3),
    opening: isBallot && !takesBallot(draft.variant, undefined) ? "usual" : draft.opening,
  };
}

/** Why no game can start from the typed position. */
export function positionFault({ variant, opening, fen }: Draft): string | undefined {
  const checked = opening === "position" ? checkFen(variant, fen) : undefined;
  return checked && "fault" in checked ? describeFenFault(checked) : undefined;
}

function startingPositions({ variant, opening, fen }: Draft): string[] {
  if (opening === "usual") return [];
  if (opening === "position") {
    const checked = checkFen(variant, fen);
    return ["fault" in checked ? fen : checked.fen];
  }
  const deck = deckOf(opening).map((moves) => ({ moves, lot: Math.random() }));
  const drawn = deck.toSorted((a, b) => a.lot - b.lot).slice(0, BALLOTS_DRAWN);
  return drawn.map(
    ({ moves }) => replay({ variant, fen: layoutOf(variant).start, moves }).position.fen,
  );
}

export function requestOf(draft: Draft): NewTournament {
  const { name, system, rounds, minutes, double, automatic, noShow } = draft;
  return {
    ...termsOf(draft),
    name: name.trim(),
    system,
    rounds: (system === "swiss" && rounds) || null,
    minutes: system === "arena" ? minutes : null,
    double,
    fens: startingPositions(draft),
    no_show: noShow * 60,
    round_break: automatic && system !== "arena" ? ROUND_BREAK : null,
  };
}
