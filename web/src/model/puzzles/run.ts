// A run of puzzles against the clock. Its time is measured by the device's clock and stored with
// it, so a reload, a hidden tab or a second tab changes nothing.
import * as v from "valibot";
import { stored } from "../../base/storage";
import { type Variant, VARIANTS } from "../rules";
import { Puzzle } from "./puzzle";
import { Count } from "./stats";

export const RUN_MS = 3 * 60_000;
export const MISS_MS = 10_000;

const Run = v.object({
  variant: v.picklist(VARIANTS),
  /** All are chosen at the start, so that no time is lost to the network. */
  puzzles: v.array(Puzzle),
  /** Whether each finished puzzle was solved. The next one is being played. */
  results: v.array(v.boolean()),
  /** The index in its solution of the move to find. */
  wanted: Count,
  /** The milliseconds that were left at the time `updated`. */
  left: v.number(),
  updated: v.number(),
  /** The best score before this run. */
  record: Count,
});

export type Run = v.InferOutput<typeof Run>;

/** The latest run, which may be over. */
export const latestRun = stored<Run | null>("puzzle-run", v.nullable(Run), null);

/** By variant. */
export const bestScores = stored<Record<string, number>>(
  "puzzle-run-best",
  v.record(v.string(), Count),
  {},
);

export function timeLeft({ left, updated }: Run): number {
  return Math.max(0, left - Math.max(0, Date.now() - updated));
}

export function isOver(run: Run): boolean {
  return timeLeft(run) === 0 || run.results.length >= run.puzzles.length;
}

export function scoreOf({ results }: Run): number {
  return results.filter(Boolean).length;
}

export function missedIn({ puzzles, results }: Run): Puzzle[] {
  return puzzles.filter((_, index) => results[index] === false);
}

/** Does nothing if another tab has a run going. */
export function startRun(variant: Variant, puzzles: Puzzle[]): void {
  const record = bestScores.value[variant] ?? 0;
  const fresh = { variant, puzzles, results: [], wanted: 1, left: RUN_MS, record };
  latestRun.update((run) => (run && !isOver(run) ? run : { ...fresh, updated: Date.now() }));
}

/**
 * Records the answer to the move that `seen` asks for. Returns false if it came too late: time is
 * up, or another tab has answered.
 */
export function answer(seen: Run, isRight: boolean): boolean {
  let answered: Run | undefined;
  latestRun.update((run) => {
    if (!run || isOver(run) || run.updated !== seen.updated || run.wanted !== seen.wanted)
      return run;
    const length = run.puzzles[run.results.length]?.moves.length ?? 0;
    const progress =
      isRight && run.wanted + 2 < length
        ? { wanted: run.wanted + 2 }
        : { wanted: 1, results: [...run.results, isRight] };
    const left = timeLeft(run) - (isRight ? 0 : MISS_MS);
    return (answered = { ...run, ...progress, left, updated: Date.now() });
  });
  if (!answered) return false;
  // Kept at once, in case the player never comes back for the result.
  const score = { [answered.variant]: scoreOf(answered) };
  bestScores.update((best) => higherScores(best, score));
  return true;
}

export function stopRun(): void {
  latestRun.update((run) => run && { ...run, left: 0 });
}

export function higherScores(
  own: Record<string, number>,
  theirs: Record<string, number>,
): Record<string, number> {
  const higher = Object.entries(theirs).filter(([variant, score]) => score > (own[variant] ?? 0));
  return higher.length > 0 ? { ...own, ...Object.fromEntries(higher) } : own;
}
