// Why the engine cannot answer. Both the page and the engine's worker use this.

/** What the engine can lack. `damaged` means that the weights came, and were refused. */
const LACKS = ["simd", "weights", "damaged", "tables"] as const;

type Lack = (typeof LACKS)[number];

/** `loading` means that the engine's own script or module did not arrive. */
export type FailureCause = Lack | "loading" | "crashed";

/** An error that comes from a worker keeps its name but not its class, so the name tells the cause. */
export function engineError(lack: Lack, detail: unknown): Error {
  return Object.assign(new Error(String(detail)), { name: lack });
}

export function causeOf(error: unknown): FailureCause {
  const name = error instanceof Error ? error.name : "";
  // WebAssembly throws these when it panics or runs out of memory.
  if (name === "RuntimeError" || name === "RangeError") return "crashed";
  return LACKS.find((lack) => lack === name) ?? "loading";
}

/** Whether only the weights are missing, so that the levels that need none can still play. */
export function isWeightsFailure(cause: string): boolean {
  return cause === "weights" || cause === "damaged" || cause === "downloading";
}
