import { useEffect, useState } from "preact/hooks";

/** Changes when Back restores the page, or its tab comes into view again. */
export function useShownAgain(): number {
  const [times, setTimes] = useState(0);
  useEffect(() => {
    const onChange = (): void => setTimes((before) => before + Number(!document.hidden));
    document.addEventListener("visibilitychange", onChange);
    return () => document.removeEventListener("visibilitychange", onChange);
  }, []);
  return times;
}
