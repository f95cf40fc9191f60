import { useEffect, useState } from "preact/hooks";

interface AsyncResult<T> {
  value?: T;
  failed?: boolean;
}

/** Runs `load` whenever `inputs` change. The previous result stays until the new one arrives. */
export function useAsync<T>(load: () => Promise<T>, inputs: unknown[]): AsyncResult<T> {
  const [result, setResult] = useState<AsyncResult<T>>({});
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setResult({ value }),
      () => isCurrent && setResult({ failed: true }),
    );
    return () => (isCurrent = false);
  }, inputs);
  return result;
}
