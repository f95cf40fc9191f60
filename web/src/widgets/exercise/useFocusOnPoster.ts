import { useLayoutEffect } from "preact/hooks";

/** When a poster takes the place of a board, the pressed button has gone, so it takes the focus. */
export function useFocusOnPoster(): void {
  useLayoutEffect(() => {
    if (!("ready" in document.documentElement.dataset)) return;
    document.querySelector<HTMLElement>(".poster h2")?.focus({ preventScroll: true });
  }, []);
}
