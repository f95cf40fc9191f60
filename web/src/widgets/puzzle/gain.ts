// What a line wins or loses, in words. `lead` is the ply of the player's first move.
import { t } from "../../base/i18n";
import { joinSentences } from "../../base/ui/sentences";
import { type Puzzle, setupPlies } from "../../model/puzzles/puzzle";
import { type Color, type Game, opponent } from "../../model/rules";
import { capturedBy } from "../game/captured";

interface Trade {
  gives: number;
  takes: number;
}

export function tradeOf({ routes }: Game, side: Color, lead: number): Trade {
  const own = routes.slice(lead);
  return { gives: capturedBy(opponent(side), own), takes: capturedBy(side, own) };
}

export function describeTrade(id: "puzzle-gain" | "puzzle-loss", { gives, takes }: Trade): string {
  const [given, taken] = [t("coach-count", { count: gives }), t("coach-count", { count: takes })];
  return t(id, { gives, takes, given, taken });
}

function gainsMaterial(solution: Game, side: Color): boolean {
  const { gives, takes } = tradeOf(solution, side, 0);
  return takes > gives;
}

function describeGain(solution: Game, side: Color, lead: number): string {
  const trade = tradeOf(solution, side, lead);
  const crowns = solution.routes.some((route) => route.color === side && route.crowns);
  const hasKing = solution.position.pieces.some((piece) => piece.color === side && piece.king);
  return joinSentences(
    trade.gives + trade.takes > 0 && describeTrade("puzzle-gain", trade),
    solution.ending?.winner === side ? t("puzzle-wins") : crowns && hasKing && t("puzzle-crowns"),
  );
}

export function describeSolution(puzzle: Puzzle, solution: Game, side: Color): string {
  const lead = setupPlies(puzzle);
  // A better move in a game may only avoid a loss, so its line need not gain anything.
  return (
    ((puzzle.mined ?? gainsMaterial(solution, side)) && describeGain(solution, side, lead)) ||
    t("puzzle-better", { move: solution.routes[lead]?.text ?? "" })
  );
}
