// Spaces the tries at what is being learnt with FSRS, the Free Spaced Repetition Scheduler.
import { createEmptyCard, type CardInput, fsrs, Rating, State } from "ts-fsrs";
import type { Schedule } from "./schedule";

/** After a failure. Long enough that the answer has to be found again, not just repeated. */
const RETRY_MINUTES = 10;

const scheduler = fsrs({
  learning_steps: [`${RETRY_MINUTES}m`],
  relearning_steps: [`${RETRY_MINUTES}m`],
});

function fsrsCard(schedule: Schedule | undefined, now: number): CardInput {
  if (!schedule) return createEmptyCard(now);
  const { due, last, memory } = schedule;
  const empty = createEmptyCard(last);
  const known = memory ?? scheduler.next(empty, last, Rating.Again).card;
  // The library refuses a try that is earlier than the last, as after a clock has been put back.
  return { ...empty, ...known, due, last_review: Math.min(last, now) };
}

/** The state after a try at the time `now`. `last` is absent for the first try. */
export function nextSchedule(
  last: Schedule | undefined,
  known: boolean,
  now: number,
): Required<Schedule> {
  const next = scheduler.next(fsrsCard(last, now), now, known ? Rating.Good : Rating.Again);
  const { due, stability, difficulty, state, reps, lapses } = next.card;
  return {
    due: due.getTime(),
    last: now,
    memory: { stability, difficulty, state: nameOf(state), reps, lapses },
  };
}

function nameOf(state: State): "Learning" | "Review" | "Relearning" {
  if (state === State.Review) return "Review";
  return state === State.Relearning ? "Relearning" : "Learning";
}
