import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { celebrate, type CelebrationKind } from "./celebrate";

/**
 * Celebrates once, when it is mounted, over the nearest board. It takes no room and catches no tap.
 * Mount it only for something that has just happened, and not for a state that was restored.
 *
 * Games, puzzles and drills need none: they call `celebrate` where they announce their result.
 */
export function Celebration({ kind }: { kind: CelebrationKind }): VNode {
  const anchor = useRef<HTMLSpanElement>(null);
  useEffect(() => celebrate(kind, anchor.current ?? undefined), []);
  return <span ref={anchor} hidden />;
}
