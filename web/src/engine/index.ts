import { signal } from "@preact/signals";
import { Background } from "../background";
import type { Variant } from "../rules";
import type { Calls } from "./worker";

/** The page's opponent, coach and analyst. */
export const engine = new Background<Calls>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

/** Set while the engine that was last warmed up lacks the weights that it needs. */
export const weakened = signal(false);

/** Readies the engine, for `level` if one is given. If it cannot start, its first answer says so. */
export function warmUp(variant: Variant, level?: number): void {
  engine
    .ask((calls) => calls.prepare(variant, level))
    .then(
      (ready) => (weakened.value = !ready),
      () => undefined,
    );
}
