// A drill's goal, judgements and results in words.
import { describeDrawRule } from "../../widgets/game/words";
import type { Goal, Standing } from "../../generated/tables";
import { t } from "../../base/i18n";
import { type Game, isDrawRule } from "../../model/rules";
import { joinSentences } from "../../base/ui/sentences";
import { movesMade } from "./progress";

/** Says that the goal is met, and what the player can still gain by playing on. */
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
  return goal.kind === "win"
    ? t("endgames-goal-win", { best: goal.best })
    : t(`endgames-goal-${goal.kind}`, { moves: goal.moves });
}

/** Says how good the player's latest move was. */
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
  // An unproven move may still keep the goal, so it is not called a mistake.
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

/** Says how many moves the player took, and whether help cost stars. */
export function describeSuccess(goal: Goal, game: Game, aided: boolean): string {
  return joinSentences(describeLength(goal, game), aided && t("endgames-aided"));
}

/** Compares the number of moves taken with the best possible. */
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
