// Reads a link that holds a whole game: as PDN, or as the tree that an embedded board has.
import { BadAddress } from "./query";
import { t } from "../../base/i18n";
import { reader } from "../records";
import { COLORS } from "../rules";
import { canCompressLinks } from "./compression";
import { decompress } from "./decompression";
import type { SharedGame } from "./gameUrl";
import { readTree } from "./readTree";
import { checkVersion } from "./version";

export { encodePath, followPath } from "./path";

/** Whether the part of an address from `#` on is meant as a game. */
export function isGameLink(hash: string): boolean {
  return hash.startsWith("#v=");
}

async function pdnIn(fields: URLSearchParams): Promise<string | undefined> {
  const game = fields.get("game");
  if (game !== null) {
    const { tree } = await readTree(game);
    return reader.call((calls) => calls.write(tree));
  }
  try {
    return await decompress(fields.get("pdn") ?? "").text();
  } catch {
    return undefined;
  }
}

/** Rejects with `BadAddress`, or with the PDN writer's error. */
export async function readLink(hash: string): Promise<SharedGame> {
  const fields = new URLSearchParams(hash.slice(1));
  checkVersion(fields);
  if (!canCompressLinks()) throw new BadAddress(t("browser-too-old"));
  const pdn = await pdnIn(fields);
  if (pdn === undefined) throw new BadAddress(t("link-damaged"));
  const bottom = COLORS.find((color) => color === fields.get("bottom"));
  return { pdn, at: fields.get("at") ?? "", bottom };
}
