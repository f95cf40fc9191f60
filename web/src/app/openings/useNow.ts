import { useEffect, useState } from "preact/hooks";
import { useShownAgain } from "../../base/ui/useShownAgain";

const TICK_MS = 20_000;

/** The time, which renders again often enough for a line to be seen falling due. */
export function useNow(): number {
  const [, tick] = useState(0);
  useShownAgain();
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}
