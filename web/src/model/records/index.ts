// The page's entry point for reading and writing PDN. The worker and its WebAssembly module are
// fetched on the first call.
import { WorkerClient } from "../../base/worker/client";
import type { Calls } from "./reader";
import type { Tree } from "./tree";

export const reader = new WorkerClient<Calls>(
  () => new Worker(new URL("./reader.ts", import.meta.url), { type: "module" }),
);

export async function writePdn(tree: Tree): Promise<string> {
  const text = await reader.call((calls) => calls.write(tree));
  if (text === undefined) throw new Error("PDN cannot hold this game");
  return text;
}
