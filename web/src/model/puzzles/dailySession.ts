// One day's practice: a few puzzles and then an endgame. All tabs share it.
import * as v from "valibot";
import { stored } from "../../base/storage";
import { readTabValue, writeTabValue } from "../../base/storage/tab";
import { type Variant, VARIANTS } from "../rules";
import { PuzzleTask } from "./attempts";
import { Day, dayOf, mergeDays, practiceDays } from "./daily";
import { Count, type Outcome, OUTCOMES } from "./stats";

/** A practice that runs past midnight goes on, unless the player has been away for this long. */
const AWAY_MS = 60 * 60_000;

/** The key in tab storage that is set from the end of a practice until its summary is shown. */
const FINISH_KEY = "daily-finish";

const DailySession = v.object({
  day: Day,
  variant: v.picklist(VARIANTS),
  steps: v.array(v.object({ task: PuzzleTask, outcome: v.optional(v.picklist(OUTCOMES)) })),
  /** The index of the puzzle in view. Past the last one comes the endgame. */
  at: Count,
  /** Given once the practice is over. */
  drill: v.optional(v.picklist(["solved", "skipped"])),
  /** Milliseconds since 1970. */
  updated: v.number(),
});

export type DailySession = v.InferOutput<typeof DailySession>;

export const dailySession = stored<DailySession | null>(
  "daily-session",
  v.nullable(DailySession),
  null,
);

function isBegun({ steps }: DailySession): boolean {
  return steps.some((step) => step.outcome);
}

/** Whether to show `session` to a player who opens the page, rather than plan a new one. */
export function isCurrent(session: DailySession, variant?: Variant): boolean {
  if (!isBegun(session))
    return session.day === dayOf() && session.variant === (variant ?? session.variant);
  return session.day === dayOf() || Math.abs(Date.now() - session.updated) < AWAY_MS;
}

/** Replaces `old`, unless another tab has already done so. */
export function beginSession(
  old: DailySession | null,
  variant: Variant,
  tasks: PuzzleTask[],
): void {
  const steps = tasks.map((task) => ({ task }));
  dailySession.update((now) =>
    now && now.updated !== old?.updated
      ? now
      : { day: dayOf(), variant, steps, at: 0, updated: Date.now() },
  );
}

/** A practice that was left open overnight counts for the day on which it goes on. */
function advance(change: (session: DailySession) => Partial<DailySession> | false): void {
  dailySession.update((session) => {
    const changed = session && !session.drill && change(session);
    if (!changed) return session;
    const day = isCurrent(session) ? session.day : dayOf();
    return { ...session, ...changed, day, updated: Date.now() };
  });
}

export function recordStep(index: number, outcome: Outcome): void {
  advance(({ steps }) => {
    const step = steps[index];
    return !!step && !step.outcome && { steps: steps.with(index, { ...step, outcome }) };
  });
}

/** Goes on from the puzzle `index`. A second tap, or a second tab, cannot skip the next one. */
export function leaveStep(index: number): void {
  advance(({ at, steps }) => at === index && !!steps[at]?.outcome && { at: at + 1 });
}

/** Ends the practice, if only its endgame is left. */
export function finishDrill(drill: "solved" | "skipped"): void {
  const wasOver = dailySession.value?.drill !== undefined;
  advance(({ at, steps }) => at >= steps.length && { drill });
  const session = dailySession.value;
  if (!session?.drill) return;
  if (!wasOver) writeTabValue(FINISH_KEY, true);
  practiceDays.update((days) =>
    days.includes(session.day) ? days : mergeDays(days, [session.day]),
  );
}

/** True once after this tab has ended a practice, so that a reload does not celebrate again. */
export function takeFinish(): boolean {
  const hasFinished = readTabValue(FINISH_KEY, v.boolean()) ?? false;
  writeTabValue(FINISH_KEY, undefined);
  return hasFinished;
}

/** The later day's practice or, of one day, the one that has got further. */
export function laterSession(
  own: DailySession | null,
  theirs: DailySession | null,
): DailySession | null {
  if (!own || !theirs) return own ?? theirs;
  const progress = ({ at, drill }: DailySession): number => at + Number(drill !== undefined);
  return (theirs.day - own.day || progress(theirs) - progress(own)) > 0 ? theirs : own;
}
