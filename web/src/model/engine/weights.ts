// Fetches a variant's learned evaluation, once, when that variant is first played.
import brazilian from "../../../../crates/engine/weights/brazilian.weights?url";
import english from "../../../../crates/engine/weights/english.weights?url";
import international from "../../../../crates/engine/weights/international.weights?url";
import russian from "../../../../crates/engine/weights/russian.weights?url";
import type { Engine } from "../../generated/engine";
import type { Variant } from "../rules";
import { engineError } from "./errors";

const URLS: Record<Variant, string> = { english, russian, brazilian, international };

/**
 * A stalled download is aborted so that it can be retried. A 2G connection needs half this time.
 */
const TIMEOUT_MS = 60_000;

const loading = new Map<Variant, Promise<void>>();

async function download(variant: Variant, cache: RequestCache): Promise<Uint8Array> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(URLS[variant], { cache, signal, priority: "low" });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw engineError("weights", error);
  }
}

async function load(engine: Engine, variant: Variant): Promise<void> {
  let lastError: unknown;
  // A cache would give the same damaged copy for ever, so the second try goes to the server.
  for (const cache of ["default", "reload"] as const) {
    const file = await download(variant, cache);
    try {
      return engine.setWeights(file);
    } catch (error) {
      lastError = error;
    }
  }
  throw engineError("damaged", lastError);
}

/** Resolves once `engine` has the weights. After a failure, the next call tries again. */
export function loadWeights(engine: Engine, variant: Variant): Promise<void> {
  const loaded =
    loading.get(variant) ??
    load(engine, variant).catch((error: unknown) => {
      loading.delete(variant);
      console.warn(`${URLS[variant]} could not be used: ${String(error)}`);
      throw error;
    });
  loading.set(variant, loaded);
  return loaded;
}
