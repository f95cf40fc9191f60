import { localTree } from "../../model/player/record";
import { writePdn } from "../../model/records";
import type { LocalSession } from "./localSession";

export function localPdn({ saved, game, ending }: LocalSession): Promise<string> {
  return writePdn(localTree(saved, game, ending));
}
