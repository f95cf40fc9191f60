import { useEffect, useState } from "preact/hooks";

/**
 * Counts from 0, by one for each frame that is drawn, so that a large screen can be built in short
 * tasks. Once `stages` have been drawn it gives `Infinity`, even if `stages` grows later.
 */
export function useStages(stages: number): number {
  const [stage, setStage] = useState(stages > 0 ? 0 : Infinity);
  useEffect(() => {
    // Preact runs an effect early if its component renders again, which would join two stages.
    const timer = setTimeout(() => setStage(stage + 1 < stages ? stage + 1 : Infinity));
    return () => clearTimeout(timer);
  }, [stage]);
  return stage;
}
