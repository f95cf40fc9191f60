// A search with no limit. Only ending its worker can stop it, so it has a worker of its own.
import { WorkerClient } from "../../base/worker/client";
import type { BestLines } from "../../generated/engine";
import type { Line } from "../rules";
import { spawnEngine } from ".";
import type { Calls } from "./worker";

let client: WorkerClient<Calls> | undefined;

export function stopInfiniteSearch(): void {
  client?.stop();
}

/**
 * Calls `onDepth` as each depth is finished. Resolves only if there is nothing more to find. Call it
 * within `useEngineTask`.
 */
export function infiniteSearch(
  line: Line,
  count: number,
  onDepth: (lines: BestLines) => void,
): Promise<void> {
  stopInfiniteSearch();
  client = new WorkerClient<Calls>(() => {
    const worker = spawnEngine();
    worker.addEventListener("message", ({ data }: MessageEvent<{ lines?: BestLines }>) => {
      if (data.lines) onDepth(data.lines);
    });
    return worker;
  });
  return client.call((calls) => calls.infiniteLines(line, count));
}
