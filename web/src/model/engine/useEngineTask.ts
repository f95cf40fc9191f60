import { useLayoutEffect, useState } from "preact/hooks";
import { awaitingWeights } from ".";
import { type FailureCause, causeOf } from "./errors";

/** A shorter wait for the weights is not worth a message. */
const NOTICE_DELAY_MS = 1500;

/** Retries use exponential backoff, since a server can come back without any `online` event. */
const FIRST_RETRY_MS = 3000;
const MAX_RETRY_MS = 30_000;

/** What keeps a task from finishing. */
export interface Obstacle {
  /** `downloading` is no failure: the task is waiting for the weights. */
  cause: FailureCause | "downloading";
  /** Given if another try could succeed. */
  retry?: (() => void) | undefined;
  /** Set while that try is under way. */
  retrying?: boolean;
}

/** Whether a task is still on its way. After a failure, nobody is expected to wait for it. */
export function isAwaited(task: { isPending: boolean; obstacle: Obstacle | undefined }): boolean {
  return task.isPending && (!task.obstacle || task.obstacle.cause === "downloading");
}

/** One run of a task. */
export interface TaskRun {
  /** False once the inputs have changed, when an answer must be dropped. */
  isCurrent: boolean;
  /** Clears the last failure early, for a long task that is already getting results. */
  progress: () => void;
}

interface Failure {
  cause: FailureCause;
  /** How many tries in a row have failed. */
  count: number;
  retrying: boolean;
}

/**
 * Runs `task`, if there is one, whenever `inputs` change, and retries it until it succeeds. Returns
 * what is holding it up meanwhile, for `EngineNotice` to show.
 */
export function useEngineTask(
  task: ((run: TaskRun) => Promise<unknown>) | false | undefined,
  inputs: unknown[],
): Obstacle | undefined {
  const [failure, setFailure] = useState<Failure>();
  const [slow, setSlow] = useState(false);
  const [retries, setRetries] = useState(0);
  const retry = (): void => setRetries((before) => before + 1);

  // A layout effect, since a plain effect cleans up late, and a stale result could then undo what
  // the player has just done.
  useLayoutEffect(() => {
    setSlow(false);
    setFailure((last) => (task && last ? { ...last, retrying: true } : undefined));
    if (!task) return undefined;
    const timer = setTimeout(() => setSlow(true), NOTICE_DELAY_MS);
    const finish = (cause?: FailureCause): void => {
      if (!run.isCurrent) return;
      clearTimeout(timer);
      setSlow(false);
      setFailure((last) => cause && { cause, count: (last?.count ?? 0) + 1, retrying: false });
    };
    const run: TaskRun = { isCurrent: true, progress: () => finish() };
    task(run).then(run.progress, (error: unknown) => finish(causeOf(error)));
    return () => {
      run.isCurrent = false;
      clearTimeout(timer);
    };
  }, [...inputs, !task, retries]);

  useLayoutEffect(() => {
    // Retrying later cannot fix these two.
    if (!failure || failure.cause === "simd" || failure.cause === "crashed") return undefined;
    const backoff = FIRST_RETRY_MS * 2 ** (failure.count - 1);
    // Each retry of a damaged file costs a download, so that backoff has no upper limit.
    const delay = failure.cause.startsWith("damaged") ? backoff : Math.min(backoff, MAX_RETRY_MS);
    const timer = failure.retrying ? undefined : setTimeout(retry, delay);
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
