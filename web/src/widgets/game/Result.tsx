import type { ComponentChildren, VNode } from "preact";
import type { Color, Ending, Variant } from "../../model/rules";
import { describeReason, describeResult } from "./words";

interface Props {
  variant: Variant;
  ending: Ending;
  side: Color | undefined;
  children: ComponentChildren;
}

export function Result({ variant, ending, side, children }: Props): VNode {
  return (
    <section class="result card" data-reason={ending.reason} data-winner={ending.winner}>
      <h2>{describeResult(ending, side)}</h2>
      <p>{describeReason(variant, ending, side)}</p>
      <div class="button-row">{children}</div>
    </section>
  );
}
