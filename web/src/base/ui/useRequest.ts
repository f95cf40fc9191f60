import { useState } from "preact/hooks";

interface Request {
  busy: boolean;
  /** Why the latest try failed. */
  failure: string | undefined;
  /** Runs `send`, which returns a message if it fails. Does nothing while busy. */
  run: (send: () => Promise<string | undefined>) => void;
}

/** The state of a button that sends a request. */
export function useRequest(): Request {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const run: Request["run"] = (send) => {
    if (busy) return;
    setBusy(true);
    void send()
      .then(setFailure)
      .finally(() => setBusy(false));
  };
  return { busy, failure, run };
}
