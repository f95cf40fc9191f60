// The lines that a verdict can show on the board.
import type { Arrow } from "../../widgets/board/Board";
import { type Demo, startDemo } from "../../widgets/coach/demo";
import { tacticSquares } from "../../widgets/coach/targets";
import type { Tactic, Verdict } from "../../generated/engine";
import { type Color, opponent, replay, type Route, type Variant } from "../../model/rules";

/** The move played as a dotted arrow, and the better one as a solid arrow. */
export function bothMoves(variant: Variant, played: Route, verdict: Verdict): Arrow[] {
  const line = { variant, fen: played.before, moves: verdict.best.slice(0, 1) };
  const better = replay(line).routes;
  return [
    { squares: played.squares, look: "bad" },
    ...better.map(({ squares }): Arrow => ({ squares, look: "good" })),
  ];
}

/** `demo` with the squares of `tactic` marked, as they stand at each step. */
function withTactic(demo: Demo, { motif }: Tactic): Demo {
  const marks = (step: number): string[] =>
    tacticSquares(motif, demo.line.routes.slice(step), demo.attacker);
  return { ...demo, marks };
}

/** What should have been played instead of `played`. */
export function bestLine(variant: Variant, played: Route, { best, reason }: Verdict): Demo {
  const demo = startDemo({ variant, fen: played.before, moves: best }, played.color, "good");
  return reason?.kind === "misses" ? withTactic(demo, reason.tactic) : demo;
}

/**
 * `played` and what follows it, with the squares of its reason. The line is styled as good only if
 * the user, who plays `side`, is the one who gains.
 */
export function playedLine(
  variant: Variant,
  played: Route,
  { reason, replies }: Verdict,
  side: Color | undefined,
): Demo {
  const attacker = opponent(played.color);
  const moves = [played.full, ...replies];
  const look = attacker === side ? "good" : "bad";
  const demo = startDemo({ variant, fen: played.before, moves }, attacker, look, 1);
  if (reason?.kind === "allows") return withTactic(demo, reason.tactic);
  if (reason?.kind !== "concedes") return demo;
  return { ...demo, marks: (step) => (step === moves.length ? reason.squares : []) };
}

/** Whether the reason for a mark is shown by moves that follow the one played. */
export function hasRefutation({ reason, replies }: Verdict): boolean {
  return (reason?.kind === "allows" || reason?.kind === "concedes") && replies.length > 0;
}
