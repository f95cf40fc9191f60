import { useLayoutEffect, useRef } from "preact/hooks";

/** Scrolls just enough to show an element when `isDue` turns true. A short phone would hide it. */
export function useScrollTo(selector: string, isDue: boolean): void {
  const wasDue = useRef(isDue);
  useLayoutEffect(() => {
    if (isDue && !wasDue.current)
      document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
    wasDue.current = isDue;
  }, [isDue]);
}
