// Describes the result of a line.
import { describeTrade, tradeOf } from "./gain";
import { topicName } from "../../model/review/topics";
import type { Message } from "../exercise/Feedback";
import type { Mistake } from "./useMistake";
import { t } from "../../base/i18n";
import { type Color, type Game, opponent } from "../../model/rules";
import { type Puzzle, setupPlies } from "../../model/puzzles/puzzle";
import { joinSentences } from "../../base/ui/sentences";

export interface PuzzleMessage extends Message {
  title: string;
  detail: string;
}

/** Why the move at `ply` of `line` is wrong. The rest of the line is its refutation. */
export function describeRefutation(puzzle: Puzzle, line: Game, ply: number, side: Color): string {
  const reply = line.routes[ply + 1]?.text;
  if (!reply) return "";
  if (line.ending?.winner === opponent(side)) return t("puzzle-refuted-loses", { reply });
  const trade = tradeOf(line, side, setupPlies(puzzle));
  if (trade.gives <= trade.takes)
    return t(puzzle.mined ? "puzzle-refuted-escapes" : "puzzle-refuted-worse", { reply });
  return joinSentences(t("puzzle-refuted-costs", { reply }), describeTrade("puzzle-loss", trade));
}

/** Why the move that the player made in their game was wrong. */
export function describeMistake(mistake: Mistake | undefined): string | undefined {
  if (!mistake?.played) return undefined;
  const { reason, topic } = mistake;
  const move = mistake.played.text;
  if (reason) return t("puzzle-why", { move, reason });
  return topic
    ? t("puzzle-why-topic", { move, topic: topicName(topic) })
    : t("puzzle-why-unexplained", { move });
}
