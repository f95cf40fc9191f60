// The endgame tables. Their worker starts with the first question that it can answer, and builds
// what that needs, which can take seconds: never make a move wait for it.
import { readPosition, type Variant } from "../rules";
import { tables } from "./background";
import { covers } from "./covers";

export { covers };

/** The file of every table that the position needs. None, unless `covers` holds. */
export async function files(variant: Variant, fen: string): Promise<Uint8Array[]> {
  return covers(readPosition(variant, fen)) ? tables.ask((calls) => calls.files(variant, fen)) : [];
}
