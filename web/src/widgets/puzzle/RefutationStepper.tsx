import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { positionAt } from "../../model/rules";
import { type Demo, startDemo } from "../coach/demo";
import { LineStepper } from "../coach/LineStepper";
import type { Attempt } from "./useAttempt";

/** Steps through a wrong move and its refutation. The attempt itself keeps the move in view. */
export function RefutationStepper({ attempt }: { attempt: Attempt }): VNode {
  const { line, ply, wanted, side } = attempt;
  const whole = useMemo(() => {
    const { variant, fen } = positionAt(line, wanted);
    return startDemo({ variant, fen, moves: line.moves.slice(wanted) }, side, "bad");
  }, [line]);
  const show = (demo: Demo | undefined): void => demo && attempt.show(wanted + demo.step);
  return (
    <LineStepper player={{ demo: { ...whole, step: ply - wanted }, scene: undefined, show }} />
  );
}
