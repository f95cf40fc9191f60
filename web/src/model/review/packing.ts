// A game's verdicts as short text. A change here needs a new version of the stored `reviews`.
import * as v from "valibot";
import { parseJson } from "../../base/storage/kind";
import { nextTask } from "../../base/ui/nextTask";
import type { Verdict } from "../../generated/engine";
import { COLORS, type Game, isDrawRule, type Route, routesOf } from "../rules";
import { fallOf, MARKS, NOTABLE_FALL } from "./reviewedMoves";
import { MOTIFS, WEAKNESSES } from "./topics";

const Thousandths = v.pipe(v.number(), v.minValue(0), v.maxValue(1000));

const Proven = v.object({ winner: v.optional(v.picklist(COLORS)), moves: v.number() });

/** A reason leaves out its line, which is the verdict's `best` or `replies`. */
const Reason = v.variant("kind", [
  v.object({
    kind: v.picklist(["allows", "misses"]),
    motif: v.picklist(MOTIFS),
    /** The pieces given, the pieces taken and the kings taken, then `crowns`, `wins`, `proven`. */
    facts: v.tuple([v.number(), v.number(), v.number(), v.boolean(), v.boolean(), v.boolean()]),
  }),
  v.object({ kind: v.literal("draws"), rule: v.pipe(v.string(), v.check(isDrawRule)) }),
  v.object({
    kind: v.literal("concedes"),
    motif: v.picklist(WEAKNESSES),
    squares: v.array(v.string()),
  }),
]);

const Details = v.object({
  /** Left out if it is just the move played. */
  best: v.optional(v.string()),
  replies: v.optional(v.string()),
  mark: v.optional(v.picklist(MARKS)),
  reason: v.optional(Reason),
  provenBefore: v.optional(Proven),
  provenAfter: v.optional(Proven),
});

/** `before`, `after` and `alternative`. A forced move has no alternative. */
const Packed = v.tupleWithRest([Thousandths, Thousandths, v.nullable(Thousandths)], Details);

type Packed = v.InferOutput<typeof Packed>;
type PackedReason = v.InferOutput<typeof Reason>;

function packReason(reason: NonNullable<Verdict["reason"]>): PackedReason {
  if (reason.kind === "draws") return reason;
  if (reason.kind === "concedes")
    return { kind: reason.kind, motif: reason.motif, squares: reason.squares };
  const { motif, gives, takes, kingsTaken, crowns, wins, proven } = reason.tactic;
  return { kind: reason.kind, motif, facts: [gives, takes, kingsTaken, crowns, wins, proven] };
}

function unpackReason(reason: PackedReason, best: string[], replies: string[]): Verdict["reason"] {
  if (reason.kind === "draws") return reason;
  if (reason.kind === "concedes") return { ...reason, line: replies };
  const { kind, motif, facts } = reason;
  const [gives, takes, kingsTaken, crowns, wins, proven] = facts;
  const line = kind === "allows" ? replies : best;
  return { kind, tactic: { motif, line, gives, takes, kingsTaken, crowns, wins, proven } };
}

function pack(verdict: Verdict, played: Route | undefined): Packed {
  const { before, after, alternative, mark, reason, provenBefore, provenAfter } = verdict;
  const round = (chances: number): number => Math.round(1000 * chances);
  // The lines of a sound move are never shown. The margin allows for the rounding.
  const isNotable = mark !== undefined || fallOf(verdict) >= NOTABLE_FALL - 0.001;
  const best = verdict.best.slice(0, isNotable ? undefined : 1).join(" ");
  const details = {
    best: best === played?.text ? undefined : best,
    replies: isNotable ? verdict.replies.join(" ") : undefined,
    mark,
    reason: reason && packReason(reason),
    provenBefore,
    provenAfter,
  };
  return [
    round(before),
    round(after),
    verdict.forced ? null : round(alternative ?? after),
    ...(Object.values(details).some(Boolean) ? [details] : []),
  ];
}

function unpack([before, after, alternative, details = {}]: Packed, played: Route): Verdict {
  const { mark, reason, provenBefore, provenAfter } = details;
  const best = (details.best ?? played.text).split(" ");
  const replies = details.replies ? details.replies.split(" ") : [];
  return {
    before: before / 1000,
    after: after / 1000,
    alternative: alternative === null ? undefined : alternative / 1000,
    forced: alternative === null,
    provenBefore: provenBefore && { winner: provenBefore.winner, moves: provenBefore.moves },
    provenAfter: provenAfter && { winner: provenAfter.winner, moves: provenAfter.moves },
    mark,
    reason: reason && unpackReason(reason, best, replies),
    best,
    replies,
  };
}

/** `verdicts` has one for each move of `game`, the first move's first. */
export function packVerdicts(game: Game, verdicts: Verdict[]): string {
  return JSON.stringify(verdicts.map((verdict, index) => pack(verdict, game.routes[index])));
}

/** Throws if `text` is damaged, or does not fit `game`. */
function* verdictsIn({ variant, routes }: Game, text: string): Generator<Verdict> {
  const packed = v.parse(v.array(v.unknown()), parseJson(text));
  for (const [index, route] of routes.entries()) {
    const verdict = unpack(v.parse(Packed, packed[index]), route);
    // These throw on an illegal line, which could not be shown.
    if (verdict.best.join() !== route.text)
      routesOf({ variant, fen: route.before, moves: verdict.best });
    if (verdict.replies.length > 0) routesOf({ variant, fen: route.after, moves: verdict.replies });
    yield verdict;
  }
}

/** Returns `undefined` if `text` is damaged, or does not fit `game`. */
export function unpackVerdicts(game: Game, text: string): Verdict[] | undefined {
  try {
    return [...verdictsIn(game, text)];
  } catch {
    return undefined;
  }
}

/** This many verdicts are unpacked in one task, to keep a phone responsive. */
const BATCH = 12;

/** As `unpackVerdicts`, in short tasks. */
export async function unpackInBatches(game: Game, text: string): Promise<Verdict[] | undefined> {
  const verdicts: Verdict[] = [];
  try {
    for (const verdict of verdictsIn(game, text))
      if (verdicts.push(verdict) % BATCH === 0) await nextTask();
    return verdicts;
  } catch {
    return undefined;
  }
}
