import { signal } from "@preact/signals";
import { WorkerClient } from "../../base/worker/client";
import type { BuildProgress } from "./loader";
import type { Calls } from "./worker";

/** Set while tables are being built. Reading them from the cache is too quick to show. */
export const building = signal<BuildProgress | undefined>();

/** The tables' worker. */
export const tablesWorker = new WorkerClient<Calls>(() => {
  building.value = undefined;
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }: MessageEvent<{ building?: BuildProgress }>) => {
    if ("building" in data) building.value = data.building;
  });
  return worker;
});
