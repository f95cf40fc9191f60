// What the device remembers of each drill, by variant and side.
import * as v from "valibot";
import { collection, stored } from "../../base/storage";
import { readTabValue, writeTabValue } from "../../base/storage/tab";
import type { Side } from "../content/endgames";
import type { Variant } from "../rules";

/** One drill of one variant. */
interface DrillId {
  variant: Variant;
  drill: string;
}

/** From the least to the best. */
export const GRADES = ["aided", "unaided", "perfect"] as const;

export type Grade = (typeof GRADES)[number];

const Score = v.object({ best: v.picklist(GRADES) });

const Round = v.object({
  fen: v.string(),
  moves: v.array(v.string()),
  aided: v.boolean(),
  /** Milliseconds since 1970. */
  updated: v.number(),
});

export type Score = v.InferOutput<typeof Score>;

/** One try at one position. It is `aided` once a move has been shown or taken back. */
export type Round = v.InferOutput<typeof Round>;

export const scores = collection<Score>("endgames-score", Score);

/** The rounds that have been begun and not finished, each under its position, as two tabs may differ. */
export const unfinished = collection<Round>("endgames-round", Round);

/** When a hint was last given in a position, by the id of its round. */
export const hints = stored<Record<string, number>>(
  "endgames-hints",
  v.record(v.string(), v.number()),
  {},
);

/** A hint is not held against a position for ever, since some drills have only dozens of them. */
const HINT_COUNTS_MS = 24 * 60 * 60_000;

/** The round that this tab last showed of a drill, which may be unbegun or finished. */
const Shown = v.object({ round: Round, done: v.boolean() });

function keyOf({ variant, drill }: DrillId, side: Side): string {
  return `${variant}.${drill}.${side}`;
}

export function roundId(drillId: DrillId, side: Side, fen: string): string {
  return `${keyOf(drillId, side)}.${fen.replace(/\W/g, "_")}`;
}

function stillCounts(hintedAt: number): boolean {
  return Date.now() - hintedAt < HINT_COUNTS_MS;
}

export function wasHinted(id: string): boolean {
  return stillCounts(hints.value[id] ?? 0);
}

export function recordHint(id: string): void {
  hints.update((all) => ({
    ...Object.fromEntries(Object.entries(all).filter(([, time]) => stillCounts(time))),
    [id]: Date.now(),
  }));
}

export function shownRound(drillId: DrillId, side: Side): v.InferOutput<typeof Shown> | undefined {
  return readTabValue(`drill.${keyOf(drillId, side)}`, Shown);
}

export function setShownRound(drillId: DrillId, side: Side, round?: Round, done = false): void {
  writeTabValue(`drill.${keyOf(drillId, side)}`, round && { round, done });
}

/** The latest first. */
export function unfinishedRounds(drillId: DrillId, side: Side): Round[] {
  return [...unfinished.all.peek()]
    .flatMap(([id, round]) => (id === roundId(drillId, side, round.fen) ? round : []))
    .toSorted((a, b) => b.updated - a.updated);
}

export function scoreOf(drillId: DrillId, side: Side): Score | undefined {
  return scores.all.value.get(keyOf(drillId, side));
}

export function betterScore(one: Score, other: Score): Score {
  return GRADES.indexOf(other.best) > GRADES.indexOf(one.best) ? other : one;
}

export function recordSolved(drillId: DrillId, side: Side, best: Grade): void {
  scores.update(keyOf(drillId, side), (before) => betterScore(before ?? { best }, { best }));
}
