// What the device remembers of the reader's practice.
import * as v from "valibot";
import { stored } from "../../base/storage";

/** The ids of the course's tasks that have been solved. */
export const solvedTasks = stored<string[]>("guide-course", v.array(v.string()), []);

/** The quickest faultless round of the drill, in milliseconds, by variant. */
export const drillRecords = stored<Record<string, number>>(
  "guide-drill",
  v.record(v.string(), v.number()),
  {},
);

/** The surprising rules that a game has already explained. */
export const explainedRules = stored<string[]>("rules-explained", v.array(v.string()), []);

export function recordTask(id: string): void {
  solvedTasks.update((ids) => [...new Set([...ids, id])]);
}

/** Keeps the time only if it is a record. */
export function recordDrill(variant: string, time: number): void {
  drillRecords.update((records) => ({
    ...records,
    [variant]: Math.min(Math.round(time), records[variant] ?? Infinity),
  }));
}

export function recordRule(name: string): void {
  explainedRules.update((names) => [...new Set([...names, name])]);
}
