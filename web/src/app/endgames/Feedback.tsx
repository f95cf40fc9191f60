import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../base/ui/Icon";
import type { Grade } from "../../model/player/drills";
import { Stars } from "./Stars";

interface Props {
  /** `slow` is a move that keeps the goal, and is not the best. */
  tone: "plain" | "good" | "slow" | "slip" | "done";
  heading?: string;
  grade?: Grade;
  text: string;
  /** What can be done about it. */
  children?: ComponentChildren;
}

const ICONS = {
  plain: undefined,
  good: "check",
  slow: "hint",
  slip: "close",
  done: undefined,
} as const;

/** What is said under the board. */
export function Feedback({ tone, heading, grade, text, children }: Props): VNode {
  const icon = ICONS[tone];
  const box = useRef<HTMLDivElement>(null);
  // Play cannot go on without these buttons, and a small phone has them below its edge.
  useLayoutEffect(() => {
    if (children) box.current?.scrollIntoView({ block: "nearest" });
  }, [tone]);
  return (
    <div ref={box} class="drill-feedback" data-tone={tone}>
      {heading && (
        <h2>
          {heading}
          <Stars grade={grade} />
        </h2>
      )}
      <p>
        {icon && <Icon name={icon} />}
        {text}
      </p>
      {children && <div class="button-row">{children}</div>}
    </div>
  );
}
