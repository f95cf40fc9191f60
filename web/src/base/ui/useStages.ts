import { useEffect, useState } from "preact/hooks";

/**
 * Counts from 0, by one for each frame that is drawn, so that a large screen can be built in short
 * tasks. Once `stages` have been drawn it gives `Infinity`, even if `stages` grows later.
 */
export function useStages(stages: number): number {
  const [stage, setStage] = useState(stages > 0 ? 0 : Infinity);
  useEffect(() => setStage(stage + 1 < stages ? stage + 1 : Infinity), [stage]);
  return stage;
}
