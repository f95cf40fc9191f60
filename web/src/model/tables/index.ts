// The endgame tables. Their worker starts with the first question that it can answer, and builds
// what that needs, which can take seconds: never make a move wait for it.
import { readPosition, type Variant } from "../rules";
import { tablesWorker } from "./client";
import { tablesCover } from "./covers";

export { tablesCover };

/** The file of every table that the position needs. None, unless `tablesCover` holds. */
export async function tableFiles(variant: Variant, fen: string): Promise<Uint8Array[]> {
  return tablesCover(readPosition(variant, fen))
    ? tablesWorker.call((calls) => calls.files(variant, fen))
    : [];
}
