// The character of each level, in words.
import { t } from "../../base/i18n";

export function opponentName(level: number): string {
  return t("opponent-name", { level });
}

/** The name with the level, for wherever nothing else gives the level. */
export function opponentTitle(level: number): string {
  return t("opponent-title", { level });
}

/** A sentence on how it plays. */
export function opponentLine(level: number): string {
  return t("opponent-line", { level });
}
