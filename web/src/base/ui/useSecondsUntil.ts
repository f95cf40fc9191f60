import { useEffect, useState } from "preact/hooks";

/** Counts down to `time`, a value of `performance.now()`, and stops at 0. */
export function useSecondsUntil(time: number | undefined): number | undefined {
  const [, rerender] = useState(0);
  const left = time === undefined ? undefined : Math.max(0, time - performance.now());
  useEffect(() => {
    const timer = left
      ? setTimeout(() => rerender(performance.now()), (left % 1000) + 1)
      : undefined;
    return () => clearTimeout(timer);
  });
  return left && Math.ceil(left / 1000);
}
