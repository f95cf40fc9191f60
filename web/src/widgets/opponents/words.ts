// The character of each level, in words.
import { t } from "../../base/i18n";
import type { LevelRecord } from "../../model/progress/results";
import { LEVELS } from "../../model/player/setup";

export function opponentName(level: number): string {
  return t("opponent-name", { level });
}

/** The name with the level, for wherever nothing else gives the level. */
export function opponentTitle(level: number): string {
  return t("opponent-title", { level });
}

/** The level that `name` is the title of, as a record of a game against the computer has it. */
export function levelTitled(name: string): number | undefined {
  const level = Number(/\d+/.exec(name)?.[0]);
  return LEVELS.includes(String(level)) && opponentTitle(level) === name ? level : undefined;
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
