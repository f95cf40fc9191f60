// The board's spoken summaries, for a player who uses a screen reader.
import { t } from "../../base/i18n";
import type { Position, Route } from "../../model/rules";
import { describeMove, describePosition, list } from "./words";

export type Topic = "position" | "moves" | "last" | "time";

/** Each is a key on the board, and a command in the move box. None could begin a move. */
const COMMANDS = new Map<string, Topic>([
  ["p", "position"],
  ["?", "position"],
  ["m", "moves"],
  ["??", "moves"],
  ["l", "last"],
  ["t", "time"],
]);

export function topicOf(command: string): Topic | undefined {
  return COMMANDS.get(command.toLowerCase());
}

export interface ReadoutSource {
  position: Position;
  /** The move that led here. */
  lastMove?: Route | undefined;
  /** The clocks in words, in a game that has them. */
  time?: (() => string) | undefined;
}

export function readOut(topic: Topic, { position, lastMove, time }: ReadoutSource): string {
  const color = position.turn;
  switch (topic) {
    case "position":
      return `${describePosition(position)} ${t("turn-move", { color })}`;
    case "moves": {
      const texts = [...new Set(position.routes.map((route) => route.text))];
      const moves = list(texts.toSorted(new Intl.Collator("en", { numeric: true }).compare));
      return t(moves ? "said-moves" : "said-no-moves", { color, moves });
    }
    case "last":
      return lastMove ? t("said-last", { move: describeMove(lastMove) }) : t("no-moves");
    case "time":
      return time?.() ?? t("said-no-clock");
  }
}
