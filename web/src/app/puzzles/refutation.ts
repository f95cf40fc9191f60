// The engine's answer to a move that is not the solution's.
import { engine } from "../../model/engine";
import { type Game, type Line, replay, type Route } from "../../model/rules";

const THINKING_MS = 350;

/**
 * How many of `routes` show what the first `played` come to: the answer to those, and the captures
 * and sacrifices that follow without a break. The player, who begins, sacrifices only to catch up.
 */
export function forcingLength(routes: Route[], played: number): number {
  const takes = (at: number): number => routes[at]?.victims.length ?? 0;
  let ahead = 0;
  for (let at = 0; at < routes.length; at++) {
    const own = at % 2 === 0;
    const sacrifices = takes(at + 1) > 0 && (!own || ahead < 0);
    if (at > played && takes(at) === 0 && !sacrifices) return at;
    ahead += own ? takes(at) : -takes(at);
  }
  return routes.length;
}

/** `line`, which ends in the wrong move, with its refutation. The player's first move is at `lead`. */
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
