// A link holds a whole game after its `#`, which a browser never sends to the server:
// `#v=1&pdn=…&at=…&bottom=…`. game.ts reads it.
import { pagePath } from "../../base/address/pages";
import type { Color } from "../rules";
import { compress } from "./compression";
import { LINK_VERSION } from "./version";

export interface SharedGame {
  pdn: string;
  /** The node to show, from `encodePath`. */
  at: string;
  bottom: Color | undefined;
}

export async function gameUrl({ pdn, at, bottom }: SharedGame): Promise<string> {
  const fields = new URLSearchParams({
    v: String(LINK_VERSION),
    pdn: await compress(pdn),
    at,
    ...(bottom && { bottom }),
  });
  return `${pagePath("analysis")}#${fields.toString()}`;
}
