// The character of each level, in words.
import { COMPUTER_NAMES, t } from "../../base/i18n";
import type { LevelRecord } from "../../model/progress/results";
import { LEVELS } from "../../model/player/setup";

export function opponentName(level: number): string {
  return t("opponent-name", { level });
}

/** The name with the level, for wherever nothing else gives the level. */
export function opponentTitle(level: number): string {
  return t("opponent-title", { level });
}

/** The level of the computer that a game's record calls `name`, in whichever language. */
export function levelNamed(name: string): number | undefined {
  const level = LEVELS.find((it) => COMPUTER_NAMES.includes(name.replace(it, "#")));
  return level === undefined ? undefined : Number(level);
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
