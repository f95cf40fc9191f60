import "./puzzle.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A narrow page with no board, before or after a series of puzzles. */
export function Screen({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // When it takes the place of a board, the player may have scrolled, and the focus is gone.
  useLayoutEffect(() => {
    if (!("ready" in document.documentElement.dataset)) return;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <section class="puzzle-screen">
      <h1 ref={heading} tabindex={-1}>
        {title}
      </h1>
      {children}
    </section>
  );
}
