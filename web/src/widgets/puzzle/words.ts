// Describes the result of a line. `lead` is the ply of the player's first move.
import { capturedBy } from "../game/PlayerBar";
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

interface Trade {
  gives: number;
  takes: number;
}

function tradeOf({ routes }: Game, side: Color, lead: number): Trade {
  const own = routes.slice(lead);
  return { gives: capturedBy(opponent(side), own), takes: capturedBy(side, own) };
}

function describeTrade(id: "puzzle-gain" | "puzzle-loss", { gives, takes }: Trade): string {
  const [given, taken] = [t("coach-count", { count: gives }), t("coach-count", { count: takes })];
  return t(id, { gives, takes, given, taken });
}

export function gainsMaterial(solution: Game, side: Color): boolean {
  const { gives, takes } = tradeOf(solution, side, 0);
  return takes > gives;
}

export function describeGain(solution: Game, side: Color, lead: number): string {
  const trade = tradeOf(solution, side, lead);
  const crowns = solution.routes.some((route) => route.color === side && route.crowns);
  const hasKing = solution.position.pieces.some((piece) => piece.color === side && piece.king);
  return joinSentences(
    trade.gives + trade.takes > 0 && describeTrade("puzzle-gain", trade),
    solution.ending?.winner === side ? t("puzzle-wins") : crowns && hasKing && t("puzzle-crowns"),
  );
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
