// Text into and out of the PDN module, for the workers that have loaded it.
import { type Tree, write } from "../../generated/pdn";

/** Gives `text` to an `Indexer`. */
export function chunksOfText(text: string): { next: () => Uint8Array } {
  const chunks = [new TextEncoder().encode(text)];
  return { next: () => chunks.pop() ?? new Uint8Array() };
}

/** Returns undefined if the tree cannot be written as PDN. */
export function toPdn(tree: Tree): string | undefined {
  try {
    // The module rejects fields that are set to undefined, and JSON removes them.
    return write(JSON.parse(JSON.stringify(tree)) as Tree);
  } catch {
    return undefined;
  }
}
