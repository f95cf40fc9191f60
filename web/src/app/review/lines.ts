// The lines that a verdict can show on the board.
import { type Demo, startDemo } from "../../widgets/coach/demo";
import type { Verdict } from "../../generated/engine";
import { type Color, opponent, type Route, type Variant } from "../../model/rules";

/** What should have been played instead of `played`. */
export function bestLine(variant: Variant, played: Route, { best }: Verdict): Demo {
  return startDemo({ variant, fen: played.before, moves: best }, played.color, "good");
}

/** `played` and its punishment, if it allows a tactic. It is good news only for the reader's opponent to err. */
export function punishment(
  variant: Variant,
  played: Route,
  { reason }: Verdict,
  side: Color | undefined,
): Demo | undefined {
  if (reason?.kind !== "allows") return undefined;
  const attacker = opponent(played.color);
  const line = { variant, fen: played.before, moves: [played.full, ...reason.tactic.line] };
  return startDemo(line, attacker, attacker === side ? "good" : "bad", 1);
}
