// The engine's answer to a move that is not the solution's.
import { engine } from "../../model/engine";
import { type Game, type Line, replay, type Route } from "../../model/rules";

const THINKING_MS = 350;

/**
 * How many plies of `routes` to show as the refutation: the `played` plies, the reply, and the
 * unbroken run of captures and sacrifices after it. The player moves first, and a sacrifice of
 * theirs counts only while they are behind in material.
 */
export function forcingLength(routes: Route[], played: number): number {
  const takes = (ply: number): number => routes[ply]?.victims.length ?? 0;
  let materialLead = 0;
  for (let ply = 0; ply < routes.length; ply++) {
    const isPlayers = ply % 2 === 0;
    const sacrifices = takes(ply + 1) > 0 && (!isPlayers || materialLead < 0);
    if (ply > played && takes(ply) === 0 && !sacrifices) return ply;
    materialLead += isPlayers ? takes(ply) : -takes(ply);
  }
  return routes.length;
}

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
export async function isAsGood({ variant, fen, moves }: Line): Promise<boolean> {
  const before = { variant, fen, moves: moves.slice(0, -1) };
  const verdict = await engine.call((calls) => calls.review(before, moves.at(-1) ?? ""));
  return !verdict.mark;
}
