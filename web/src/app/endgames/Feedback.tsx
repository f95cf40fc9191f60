import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../base/ui/Icon";
import type { Grade } from "../../model/player/drills";
import { Stars } from "./Stars";

interface Props {
  /** `slow` is a move that keeps the goal, and is not the best. */
  tone: "plain" | "good" | "slow" | "mistake" | "done";
  heading?: string;
  grade?: Grade;
  text: string;
  /** Buttons for the next step. */
  children?: ComponentChildren;
}

const ICONS = {
  plain: undefined,
  good: "check",
  slow: "hint",
  mistake: "close",
  done: undefined,
} as const;

/** The message under the board. */
export function Feedback({ tone, heading, grade, text, children }: Props): VNode {
  const icon = ICONS[tone];
  const box = useRef<HTMLDivElement>(null);
  // The player needs these buttons to continue, and on a small phone they are off screen.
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
