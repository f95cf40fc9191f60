// The endgame tables. Their worker starts at the first call and builds the tables that it needs.
// That can take seconds, so never make a move wait for it.
import { readPosition, type Variant } from "../rules";
import { tablesWorker } from "./client";
import { tablesCover } from "./covers";

export { tablesCover };

/** The file of every table that the position needs, or none if `tablesCover` is false. */
export async function tableFiles(variant: Variant, fen: string): Promise<Uint8Array[]> {
  return tablesCover(readPosition(variant, fen))
    ? tablesWorker.call((calls) => calls.files(variant, fen))
    : [];
}
