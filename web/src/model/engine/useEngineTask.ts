import { useLayoutEffect, useState } from "preact/hooks";
import { awaitingWeights } from ".";
import { type FailureCause, causeOf } from "./errors";

/** A shorter wait for the weights is not worth a message. */
const QUIET_MS = 1500;

/** A server can come back without any `online` event, so tries also follow at doubling intervals. */
const FIRST_RETRY_MS = 3000;
const LONGEST_RETRY_MS = 30_000;

/** What keeps a task from finishing. */
export interface Obstacle {
  /** `downloading` is no failure: the task is waiting for the weights. */
  cause: FailureCause | "downloading";
  /** Given if another try could succeed. */
  retry?: (() => void) | undefined;
  /** Set while that try is under way. */
  retrying?: boolean;
}

/** One run of a task. */
export interface TaskRun {
  /** False once the inputs have changed, when an answer must be dropped. */
  isCurrent: boolean;
  /** Lets a long task tell that the engine is answering, before the task is done. */
  progress: () => void;
}

interface Failure {
  cause: FailureCause;
  /** How many tries in a row have failed. */
  count: number;
  retrying: boolean;
}

/**
 * Runs `task`, if there is one, whenever `inputs` change. After a failure it is run again until it
 * succeeds. Gives what is in its way meanwhile, for `EngineNotice` to show.
 */
export function useEngineTask(
  task: ((run: TaskRun) => Promise<unknown>) | false | undefined,
  inputs: unknown[],
): Obstacle | undefined {
  const [failure, setFailure] = useState<Failure>();
  const [slow, setSlow] = useState(false);
  const [retries, setRetries] = useState(0);
  const retry = (): void => setRetries((before) => before + 1);

  // Not a plain effect, whose late clean-up would let an answer undo what the player has just done.
  useLayoutEffect(() => {
    setSlow(false);
    setFailure((last) => (task && last ? { ...last, retrying: true } : undefined));
    if (!task) return undefined;
    const timer = setTimeout(() => setSlow(true), QUIET_MS);
    const settle = (cause?: FailureCause): void => {
      if (!run.isCurrent) return;
      clearTimeout(timer);
      setSlow(false);
      setFailure((last) => cause && { cause, count: (last?.count ?? 0) + 1, retrying: false });
    };
    const run: TaskRun = { isCurrent: true, progress: () => settle() };
    task(run).then(run.progress, (error: unknown) => settle(causeOf(error)));
    return () => {
      run.isCurrent = false;
      clearTimeout(timer);
    };
  }, [...inputs, !task, retries]);

  useLayoutEffect(() => {
    // Waiting mends neither of these two.
    if (!failure || failure.cause === "simd" || failure.cause === "crashed") return undefined;
    const doubled = FIRST_RETRY_MS * 2 ** (failure.count - 1);
    // Each try for a damaged file costs a download, so those become ever rarer.
    const pause = failure.cause === "damaged" ? doubled : Math.min(doubled, LONGEST_RETRY_MS);
    const timer = failure.retrying ? undefined : setTimeout(retry, pause);
    addEventListener("online", retry);
    return () => {
      clearTimeout(timer);
      removeEventListener("online", retry);
    };
  }, [failure]);

  if (!task) return undefined;
  if (slow && awaitingWeights.value) return { cause: "downloading" };
  return failure && { ...failure, retry: failure.cause === "simd" ? undefined : retry };
}
