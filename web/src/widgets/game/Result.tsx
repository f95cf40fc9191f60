import type { ComponentChildren, VNode } from "preact";
import type { Color, Ending, Variant } from "../../model/rules";
import { describeReason, describeResult } from "./words";

interface Props {
  variant: Variant;
  ending: Ending;
  side: Color | undefined;
  portrait: ComponentChildren;
  /** What to do next. */
  children: ComponentChildren;
}

/** With no `side`, whoever won is at this screen or is being watched, so it counts as a win. */
function toneOf({ winner }: Ending, side: Color | undefined): "won" | "lost" | "drawn" {
  if (!winner) return "drawn";
  return side === undefined || side === winner ? "won" : "lost";
}

export function Result({ variant, ending, side, portrait, children }: Props): VNode {
  return (
    <section
      class={`result result-${toneOf(ending, side)}`}
      data-reason={ending.reason}
      data-winner={ending.winner}
    >
      <div class="result-head">
        {portrait}
        <h2>{describeResult(ending, side)}</h2>
        <p>{describeReason(variant, ending, side)}</p>
      </div>
      {children}
    </section>
  );
}
