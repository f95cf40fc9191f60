import type { ComponentChildren, VNode } from "preact";

interface Props {
  done: number;
  total: number;
  /** The same in words. */
  children: ComponentChildren;
}

/** How much of a list is done. Its looks are in card-list.css. */
export function Meter({ done, total, children }: Props): VNode {
  return (
    <p class="meter">
      <progress value={done} max={total} aria-hidden="true" />
      <span>{children}</span>
    </p>
  );
}
