// Why the engine cannot answer. Both the page and the engine's worker use this.

/**
 * The failures that `engineError` reports. `damaged` and `damaged-book` mean that the weights or
 * the book were downloaded but are invalid, and the others that the named thing is unavailable.
 */
const NAMED_CAUSES = ["simd", "weights", "damaged", "tables", "book", "damaged-book"] as const;

type NamedCause = (typeof NAMED_CAUSES)[number];

/** `loading` means that the engine's own script or module did not arrive. */
export type FailureCause = NamedCause | "loading" | "crashed";

/**
 * An error loses its class when it leaves a worker but keeps its name, so the name holds the cause.
 */
export function engineError(cause: NamedCause, detail: unknown): Error {
  return Object.assign(new Error(String(detail)), { name: cause });
}

export function causeOf(error: unknown): FailureCause {
  const name = error instanceof Error ? error.name : "";
  // WebAssembly throws these when it panics or runs out of memory.
  if (name === "RuntimeError" || name === "RangeError") return "crashed";
  return NAMED_CAUSES.find((cause) => cause === name) ?? "loading";
}

/** Whether only the weights are missing, so that the levels that need none can still play. */
export function isWeightsFailure(cause: string): boolean {
  return cause === "weights" || cause === "damaged" || cause === "downloading";
}
