// Splits a long first render, which would keep a slow phone from answering a tap.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { nextTask } from "./nextTask";

let unfinished = 0;

/** The page says while any part of it is still to be drawn, so that a test can wait for the whole. */
function countUnfinished(change: number): void {
  unfinished += change;
  document.documentElement.toggleAttribute("data-staging", unfinished > 0);
}

/**
 * Counts from 0, by one for each frame that is drawn. Once `stages` have been drawn it gives
 * `Infinity`, even if `stages` grows later. Static HTML has every stage.
 */
export function useStages(stages: number): number {
  const [stage, setStage] = useState(stages > 0 && !import.meta.env.SSR ? 0 : Infinity);
  useEffect(() => {
    if (stage === Infinity) return;
    // Preact runs an effect early if its component renders again, which would join two stages.
    void nextTask().then(() => setStage(stage + 1 < stages ? stage + 1 : Infinity));
  }, [stage]);
  useLayoutEffect(() => {
    if (stage === Infinity) return undefined;
    countUnfinished(1);
    return () => countUnfinished(-1);
  }, [stage === Infinity]);
  return stage;
}

interface Props {
  /** How many frames are drawn without the children. */
  frames?: number;
  placeholder?: ComponentChildren;
  children: ComponentChildren;
}

/** `useStages` for one part, without rendering its parent again. */
export function Later({ frames = 1, placeholder, children }: Props): VNode {
  return <>{useStages(frames) === Infinity ? children : placeholder}</>;
}
