// Chooses the level to play next.
import { TOP_LEVEL } from "../player/setup";
import type { Result } from "./results";

/** This many losses in a row at one level suggest the level below. */
export const LOSSES_TO_STEP_DOWN = 3;

/** A win leads up unless losses outnumber wins in this many of the latest games at its level. */
const RECENT_GAMES = 3;

export interface LevelStep {
  /** Each has the message `step-why-NAME`. */
  why: "first" | "up" | "top" | "confirm" | "aided" | "drawn" | "lost" | "down" | "uncounted";
  level: number;
}

/** The step after the last of `results`. Returns `undefined` if there are none. */
export function levelStep(results: Result[]): LevelStep | undefined {
  const last = results.at(-1);
  if (!last) return undefined;
  const { level, outcome, aided } = last;
  if (outcome === "drawn") return { why: "drawn", level };
  if (outcome === "lost") {
    const losses = results
      .slice(-LOSSES_TO_STEP_DOWN)
      .filter((result) => result.level === level && result.outcome === "lost");
    const stepsDown = level > 1 && losses.length === LOSSES_TO_STEP_DOWN;
    return stepsDown ? { why: "down", level: level - 1 } : { why: "lost", level };
  }
  if (aided) return { why: "aided", level };
  if (level === TOP_LEVEL) return { why: "top", level };
  const recent = results.filter((result) => result.level === level).slice(-RECENT_GAMES);
  const wins = recent.filter((result) => result.outcome === "won" && !result.aided);
  const losses = recent.filter((result) => result.outcome === "lost");
  return wins.length >= losses.length ? { why: "up", level: level + 1 } : { why: "confirm", level };
}

/** Whether something to study, if the review finds it, should come before the next game. */
export function yieldsToStudy({ why }: LevelStep): boolean {
  return why === "lost" || why === "drawn";
}
