// A drill's goal, judgements and results in words.
import { describeDrawRule } from "../../widgets/game/words";
import type { Goal, Standing } from "../../generated/tables";
import { t } from "../../base/i18n";
import { type Game, isDrawRule } from "../../model/rules";
import { joinSentences } from "../../base/ui/sentences";
import type { Grade } from "../../model/player/drills";

/** The player always moves first. */
export function movesMade(game: Game): number {
  return Math.ceil(game.moves.length / 2);
}

/** Whether a lost ending has lasted as long as was asked. The game may still go on. */
export function hasHeldOut({ goal, judgement }: Standing, game: Game): boolean {
  return goal.kind === "last" && judgement?.kind === "keeps" && movesMade(game) >= goal.moves;
}

/** That the goal is met, and what playing on can still bring. */
export function describeHeldOut(
  { goal, movesLeft = 0 }: Standing,
  game: Game,
  aided: boolean,
): string {
  const made = movesMade(game);
  const canBePerfect =
    goal.kind === "last" && !aided && made < goal.best && made + movesLeft >= goal.best;
  return joinSentences(
    t("endgames-took-last", { made }),
    canBePerfect && t("endgames-play-on", { best: goal.best }),
    !canBePerfect && movesLeft > 0 && t("endgames-left-last", { left: movesLeft }),
    aided && t("endgames-aided"),
  );
}

export function describeGoal(goal: Goal): string {
  const { kind, ...counts } = goal;
  return t(`endgames-goal-${kind}`, counts);
}

/** What the player's latest move has done. */
export function describeJudgement(standing: Standing, game: Game): string {
  const { goal, judgement, movesLeft, reply } = standing;
  if (!judgement) return "";
  if (judgement.kind === "keeps") {
    if (goal.kind === "hold" || movesLeft === undefined) return t("endgames-keeps");
    const values = { cost: judgement.cost, left: movesLeft };
    return joinSentences(
      t(judgement.cost === 0 ? "endgames-best-move" : `endgames-costs-${goal.kind}`, values),
      movesLeft > 0 ? t(`endgames-left-${goal.kind}`, values) : "",
    );
  }
  const values = {
    move: game.routes.at(-1)?.text ?? "",
    moves: "moves" in judgement ? judgement.moves : 0,
    goal: goal.kind,
    reply: reply ?? "",
  };
  // Nothing is known to be thrown away by such a move.
  if (judgement.kind === "unproven") return t("endgames-slip-unproven", values);
  const drawn = describeDraw(game);
  return joinSentences(
    t("endgames-slip", values),
    drawn || t(`endgames-slip-${judgement.kind}`, values),
  );
}

function describeDraw({ variant, ending }: Game): string {
  if (!ending || !isDrawRule(ending.reason)) return "";
  return t("reason-draw-rule", { rule: describeDrawRule(variant, ending.reason) });
}

/** The moves that it took, and whether help has cost stars. */
export function describeSuccess(goal: Goal, game: Game, aided: boolean): string {
  return joinSentences(describeLength(goal, game), aided && t("endgames-aided"));
}

/** The moves that it took, against the best possible. */
function describeLength(goal: Goal, game: Game): string {
  const made = movesMade(game);
  if (goal.kind === "hold") {
    const early = made < goal.moves && !game.ending;
    return joinSentences(
      t("endgames-took-hold", { made }),
      early ? t("endgames-safe") : describeDraw(game),
    );
  }
  const values = { made, best: goal.best };
  return joinSentences(
    t(`endgames-took-${goal.kind}`, values),
    t(made === goal.best ? "endgames-unbeatable" : "endgames-best-possible", values),
  );
}

export function gradeOf(goal: Goal, game: Game, aided: boolean): Grade {
  if (aided) return "aided";
  return goal.kind === "hold" || movesMade(game) === goal.best ? "perfect" : "unaided";
}
