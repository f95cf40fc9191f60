// Every link to a game or a position has a version, `v`. One that names none is of version 1.
import { BadAddress } from "./query";
import { t } from "../../base/i18n";

export const LINK_VERSION = 1;

/** The most moves, variations included, in the field `game`. */
export const MAX_LINKED_NODES = 10_000;

/** Throws `BadAddress`, rather than misread what a later release wrote. */
export function checkVersion(fields: URLSearchParams): void {
  const version = Number(fields.get("v") ?? 1);
  if (version > LINK_VERSION) throw new BadAddress(t("link-newer"));
  if (version !== LINK_VERSION) throw new BadAddress(t("link-damaged"));
}
