import { signal } from "@preact/signals";
import { WorkerClient } from "../../base/worker/client";
import type { Variant } from "../rules";
import { causeOf, isWeightsFailure, engineError } from "./errors";
import type { Calls } from "./worker";

/** The smallest module that needs SIMD: one function, which has a local of type `v128`. */
const SIMD_PROBE = Uint8Array.from([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11,
]);

/** Set while a call is waiting for the weights to download. */
export const awaitingWeights = signal(false);

export function spawnEngine(): Worker {
  if (!WebAssembly.validate(SIMD_PROBE)) throw engineError("simd", "WebAssembly SIMD is missing");
  awaitingWeights.value = false;
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }: MessageEvent<{ awaitingWeights?: boolean }>) => {
    if (data.awaitingWeights !== undefined) awaitingWeights.value = data.awaitingWeights;
  });
  return worker;
}

/**
 * The engine, for play, coaching and analysis. A call that needs the weights waits for them or
 * fails, and never falls back to another evaluation. Call it within `useEngineTask`, which reports
 * both to the player.
 */
export const engine = new WorkerClient<Calls>(spawnEngine, (error) =>
  isWeightsFailure(causeOf(error)),
);

/**
 * Preloads the engine and its weights. A failure is ignored here, since the real call reports it.
 */
export function warmUp(variant: Variant): void {
  engine.call((calls) => calls.prepare(variant)).catch(() => undefined);
}
