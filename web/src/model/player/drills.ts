// What the device remembers of each drill, by variant and side.
import * as v from "valibot";
import { collection, stored } from "../../base/storage";
import { readTabValue, writeTabValue } from "../../base/storage/tab";
import type { DrillSide } from "../content/endgames";
import type { Variant } from "../rules";

/** One drill of one variant. */
interface DrillId {
  variant: Variant;
  drill: string;
}

/** From the worst to the best. */
export const GRADES = ["aided", "unaided", "perfect"] as const;

export type Grade = (typeof GRADES)[number];

const DrillScore = v.object({ best: v.picklist(GRADES) });

const Round = v.object({
  fen: v.string(),
  moves: v.array(v.string()),
  aided: v.boolean(),
  /** Milliseconds since 1970. */
  updated: v.number(),
});

export type DrillScore = v.InferOutput<typeof DrillScore>;

/** One try at one position. It is `aided` once a move has been shown or taken back. */
export type Round = v.InferOutput<typeof Round>;

export const drillScores = collection<DrillScore>("endgames-score", DrillScore);

/**
 * The unfinished rounds. Each is stored under its position, since two tabs may show different ones.
 */
export const savedRounds = collection<Round>("endgames-round", Round);

/** When a hint was last given in a position, by the id of its round. */
export const hintTimes = stored<Record<string, number>>(
  "endgames-hints",
  v.record(v.string(), v.number()),
  {},
);

/**
 * A hint counts against a position only for a day, since some drills have only dozens of positions.
 */
const HINT_EXPIRY_MS = 24 * 60 * 60_000;

/** The round of a drill that this tab last showed, which may be unstarted or finished. */
const Shown = v.object({ round: Round, done: v.boolean() });

function keyOf({ variant, drill }: DrillId, side: DrillSide): string {
  return `${variant}.${drill}.${side}`;
}

export function roundId(drillId: DrillId, side: DrillSide, fen: string): string {
  return `${keyOf(drillId, side)}.${fen.replace(/\W/g, "_")}`;
}

function isRecentHint(hintedAt: number): boolean {
  return Date.now() - hintedAt < HINT_EXPIRY_MS;
}

export function wasHinted(id: string): boolean {
  return isRecentHint(hintTimes.value[id] ?? 0);
}

export function recordHint(id: string): void {
  hintTimes.update((all) => ({
    ...Object.fromEntries(Object.entries(all).filter(([, time]) => isRecentHint(time))),
    [id]: Date.now(),
  }));
}

export function shownRound(
  drillId: DrillId,
  side: DrillSide,
): v.InferOutput<typeof Shown> | undefined {
  return readTabValue(`drill.${keyOf(drillId, side)}`, Shown);
}

export function setShownRound(
  drillId: DrillId,
  side: DrillSide,
  round?: Round,
  done = false,
): void {
  writeTabValue(`drill.${keyOf(drillId, side)}`, round && { round, done });
}

/** The latest first. */
export function unfinishedRounds(drillId: DrillId, side: DrillSide): Round[] {
  return [...savedRounds.all.peek()]
    .flatMap(([id, round]) => (id === roundId(drillId, side, round.fen) ? round : []))
    .toSorted((a, b) => b.updated - a.updated);
}

export function drillScoreOf(drillId: DrillId, side: DrillSide): DrillScore | undefined {
  return drillScores.all.value.get(keyOf(drillId, side));
}

export function betterScore(one: DrillScore, other: DrillScore): DrillScore {
  return GRADES.indexOf(other.best) > GRADES.indexOf(one.best) ? other : one;
}

export function recordSolved(drillId: DrillId, side: DrillSide, best: Grade): void {
  drillScores.update(keyOf(drillId, side), (before) => betterScore(before ?? { best }, { best }));
}
