// The engine's answer to a move that is not the solution's.
import { engine } from "../../model/engine";
import { forcingLength } from "../../model/puzzles/forcing";
import type { Puzzle } from "../../model/puzzles/puzzle";
import { judgeMove } from "../../model/review/judge";
import { type Game, type Line, replay } from "../../model/rules";

const THINKING_MS = 350;

/**
 * Extends `line`, which ends in a wrong move, with its refutation. `lead` is the ply of the
 * player's first move.
 */
export async function refute({ variant, fen, moves }: Line, lead: number): Promise<Game> {
  const found = await engine.call((calls) => calls.lines({ variant, fen, moves }, 1, THINKING_MS));
  const whole = [...moves, ...(found?.lines[0]?.moves ?? [])];
  const { routes } = replay({ variant, fen, moves: whole });
  const length = forcingLength(routes.slice(lead), moves.length - lead);
  return replay({ variant, fen, moves: whole.slice(0, lead + length) });
}

/** Whether the review would find no fault with the last move of `line`. */
export async function isAsGood(line: Game): Promise<boolean> {
  const last = line.routes.at(-1);
  // Like the review, this uses the endgame tables. A search alone may not see a win thrown away.
  return last !== undefined && !(await judgeMove(line, line.routes.length - 1, last)).mark;
}

/** Whether `line` begins with the very move that the player went wrong with in their game. */
export function repeatsMistake({ mistake }: Puzzle, line: Game): boolean {
  return mistake !== undefined && line.routes[0]?.text === mistake.line[0];
}
