import type { ComponentChildren, VNode } from "preact";
import { Icon } from "../../base/ui/Icon";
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
  const tone = toneOf(ending, side);
  return (
    <section
      class={`result result-${tone}`}
      data-reason={ending.reason}
      data-winner={ending.winner}
    >
      <div class="result-head">
        {portrait}
        <h2>
          {tone === "won" && <Icon name="crown" />}
          {describeResult(ending, side)}
        </h2>
        <p>{describeReason(variant, ending, side)}</p>
      </div>
      {children}
    </section>
  );
}
