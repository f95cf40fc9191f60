// The character of each level, in words.
import { t } from "../../base/i18n";
import type { LevelRecord } from "../../model/progress/results";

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

export function describeRecord({ won, drawn, lost, aided }: LevelRecord): string {
  const parts = [
    won + drawn + lost > 0 && t("record-unaided", { won, drawn, lost }),
    aided > 0 && t("record-aided", { count: aided }),
  ];
  return parts.filter(Boolean).join(" · ") || t("record-none");
}
