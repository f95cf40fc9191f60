// The state of a game in words. `side` is the viewer's, if they play one side only.
import { describeMove } from "../board/words";
import { t } from "../../base/i18n";
import { codeMessage, findCodeMessage } from "../../base/i18n/codes";
import { type Color, drawRuleMoves, type Ending, isDrawRule, opponent } from "../../model/rules";
import type { Position, Route, Variant } from "../../model/rules";

export function describeTurn({ turn, routes }: Position, side: Color | undefined): string {
  if (side !== undefined && side !== turn) return t("turn-theirs");
  const task = routes[0]?.victims.length ? "capture" : "move";
  return side ? t(`turn-yours-${task}`) : t(`turn-${task}`, { color: turn });
}

/** Where in a game the board has gone to, once `ply` of its moves are played. */
export function describePly(routes: Route[], ply: number): string {
  const route = routes[ply - 1];
  return route ? t("said-ply", { move: describeMove(route) }) : t("said-start");
}

export function describeResult({ winner, reason }: Ending, side: Color | undefined): string {
  if (reason === "aborted") return t("result-aborted");
  if (!winner) return t("result-draw");
  if (!side) return t("result-winner", { color: winner });
  return t(winner === side ? "result-won" : "result-lost");
}

/** A reason that is no draw rule is the message `reason-CODE`, which is told who lost. */
export function describeReason(variant: Variant, { winner, reason }: Ending, side?: Color): string {
  if (isDrawRule(reason)) return t("reason-draw-rule", { rule: describeDrawRule(variant, reason) });
  const own = findCodeMessage("reason-own", reason);
  if (winner && side === opponent(winner) && own) return t(own);
  return t(codeMessage("reason", reason), { color: opponent(winner ?? "white") });
}

export function describeDrawRule(variant: Variant, rule: string): string {
  return t(codeMessage("draw-rule", rule), { moves: drawRuleMoves(variant, rule) ?? 0 });
}
