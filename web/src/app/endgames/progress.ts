// How the player is doing in a round, and the grade that it earns.
import type { Goal, Standing } from "../../generated/tables";
import type { Grade } from "../../model/player/drills";
import type { Game } from "../../model/rules";

/** The player always moves first. */
export function movesMade(game: Game): number {
  return Math.ceil(game.moves.length / 2);
}

/**
 * Whether the player has survived a lost ending for the required number of moves. The game may
 * still go on.
 */
export function hasHeldOut({ goal, judgement }: Standing, game: Game): boolean {
  return goal.kind === "last" && judgement?.kind === "keeps" && movesMade(game) >= goal.moves;
}

export function isMistake({ judgement }: Standing): boolean {
  return judgement !== undefined && judgement.kind !== "keeps";
}

export function gradeOf(goal: Goal, game: Game, aided: boolean): Grade {
  if (aided) return "aided";
  return goal.kind === "hold" || movesMade(game) === goal.best ? "perfect" : "unaided";
}
