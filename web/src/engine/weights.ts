// Fetches a variant's learned evaluation, once, when that variant is first played.
import brazilian from "../../../crates/engine/weights/brazilian.weights?url";
import english from "../../../crates/engine/weights/english.weights?url";
import international from "../../../crates/engine/weights/international.weights?url";
import russian from "../../../crates/engine/weights/russian.weights?url";
import type { Engine } from "../generated/engine";
import type { Variant } from "../rules";

const ADDRESSES: Record<Variant, string> = { english, russian, brazilian, international };

/** After this long the engine answers without them, rather than keep the player waiting. */
const PATIENCE_MS = 15_000;

const loading = new Map<Variant, Promise<boolean>>();

async function load(engine: Engine, variant: Variant): Promise<boolean> {
  try {
    const response = await fetch(ADDRESSES[variant], { priority: "low" });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    engine.setWeights(new Uint8Array(await response.arrayBuffer()));
    // They may have come after patience ran out.
    loading.set(variant, Promise.resolve(true));
    return true;
  } catch (error) {
    // The built-in evaluation plays meanwhile, and the next question tries again.
    loading.delete(variant);
    console.warn(`${ADDRESSES[variant]} could not be used: ${String(error)}`);
    return false;
  }
}

export function within(milliseconds: number, loaded: Promise<boolean>): Promise<boolean> {
  const late = new Promise<boolean>((resolve) => setTimeout(resolve, milliseconds, false));
  return Promise.race([loaded, late]);
}

/** Resolves once `engine` has the weights, or to false if it cannot get them soon. */
export function loadWeights(engine: Engine, variant: Variant): Promise<boolean> {
  const loaded = loading.get(variant) ?? within(PATIENCE_MS, load(engine, variant));
  loading.set(variant, loaded);
  return loaded;
}
