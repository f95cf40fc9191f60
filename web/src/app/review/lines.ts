// The lines that a verdict can show on the board.
import { type Demo, startDemo } from "../../widgets/coach/demo";
import type { Verdict } from "../../generated/engine";
import { type Color, opponent, type Route, type Variant } from "../../model/rules";

/** What should have been played instead of `played`. */
export function bestLine(variant: Variant, played: Route, { best }: Verdict): Demo {
  return startDemo({ variant, fen: played.before, moves: best }, played.color, "good");
}

/**
 * `played` and the tactic that refutes it, if there is one. The line is styled as good only if the
 * user, who plays `side`, is the one who gains.
 */
export function refutation(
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

/** The refutation of `played` if it has one, or else the better line. */
export function explanationLine(
  variant: Variant,
  played: Route,
  verdict: Verdict,
  side: Color | undefined,
): Demo {
  return refutation(variant, played, verdict, side) ?? bestLine(variant, played, verdict);
}
