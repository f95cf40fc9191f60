import { useEffect, useState } from "preact/hooks";

interface Answer<T> {
  value?: T;
  failed?: boolean;
}

/** The answer to the latest question. The one before it stays until that has come. */
export function useAsync<T>(ask: () => Promise<T>, inputs: unknown[]): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({});
  useEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setAnswer({ value }),
      () => wanted && setAnswer({ failed: true }),
    );
    return () => (wanted = false);
  }, inputs);
  return answer;
}
