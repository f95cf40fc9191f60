import type { VNode } from "preact";
import { GRADES, type Hardness } from "../../model/openings/hardness";
import { describeHardness } from "./words";

/** In words, after as many filled bars as the grade is high. */
export function HardnessLabel({ hardness }: { hardness: Hardness }): VNode {
  const height = GRADES.indexOf(hardness.grade);
  return (
    <span class="hardness" data-grade={hardness.grade}>
      <span class="hardness-bars" aria-hidden="true">
        {GRADES.slice(1).map((grade, at) => (
          <span key={grade} class={at < height ? "filled" : undefined} />
        ))}
      </span>
      {describeHardness(hardness)}
    </span>
  );
}
