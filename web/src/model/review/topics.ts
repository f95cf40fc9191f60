// The kinds of mistake that the coach can name. Lessons, puzzles and progress are sorted by them.
import { t } from "../../base/i18n";
import type { Reason, Tactic, Weakness } from "../../generated/engine";

export type Topic = Weakness | Tactic["motif"] | "draw_rule";

export const MOTIFS = [
  "capture",
  "shot",
  "threat",
  "breakthrough",
  "finish",
] as const satisfies Tactic["motif"][];

export const WEAKNESSES = [
  "win_thrown",
  "draw_thrown",
  "exchange_when_behind",
  "trapped_king",
  "long_diagonal",
  "the_move",
  "open_back_row",
  "stranded_man",
  "few_safe_moves",
  "weak_wing",
  "centre",
  "held_man",
] as const satisfies Weakness[];

/** These are stored, so a change needs a new version of the log and of the kept reviews. */
export const TOPICS = [...MOTIFS, ...WEAKNESSES, "draw_rule"] as const;

export function topicOf(reason: Reason | undefined): Topic | undefined {
  if (reason?.kind === "draws") return "draw_rule";
  return reason?.kind === "concedes" ? reason.motif : reason?.tactic.motif;
}

/** A short heading, such as "Shots" or "The back row". */
export function topicName(topic: Topic): string {
  return t(`topic-${topic}`);
}
