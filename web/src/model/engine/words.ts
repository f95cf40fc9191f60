// What the endgame tables prove, in words.
import type { Proven } from "../../generated/engine";
import { t } from "../../base/i18n";

export function describeProven({ winner, moves }: Proven): string {
  return winner ? t("analysis-wins-in", { color: winner, moves }) : t("analysis-drawn");
}
