// When something that is being learnt, such as a puzzle or an opening line, is due again.
// It is apart from scheduler.ts, so that a page which just reads it needs no scheduling library.
import * as v from "valibot";

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Milliseconds since 1970, within what a `Date` can hold. */
export const Time = v.pipe(v.number(), v.minValue(-8e15), v.maxValue(8e15));

/** The FSRS scheduler's estimate of how well something is known. */
export const Memory = v.object({
  stability: v.pipe(v.number(), v.minValue(0.001)),
  difficulty: v.pipe(v.number(), v.minValue(1), v.maxValue(10)),
  state: v.picklist(["Learning", "Review", "Relearning"]),
  reps: Count,
  lapses: Count,
});

export const Schedule = v.object({
  due: Time,
  /** When it was last tried. */
  last: Time,
  /** Absent if all that is known is that the last try failed. */
  memory: v.optional(Memory),
});

export type Schedule = v.InferOutput<typeof Schedule>;
