import { signal } from "@preact/signals";
import { Background } from "../../base/worker/client";
import type { Progress } from "./shelf";
import type { Calls } from "./worker";

/** Set while tables are being built. Reading them from the cache is too quick to show. */
export const building = signal<Progress | undefined>();

/** The tables' worker. */
export const tables = new Background<Calls>(() => {
  building.value = undefined;
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }: MessageEvent<{ building?: Progress }>) => {
    if ("building" in data) building.value = data.building;
  });
  return worker;
});
