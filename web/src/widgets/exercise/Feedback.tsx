import "./feedback.css";
import type { ComponentChildren, VNode } from "preact";
import { classes } from "../../base/ui/classes";
import { Icon } from "../../base/ui/Icon";
import type { Color } from "../../model/rules";
import { PieceIcon } from "../board/shapes";
import { Sentence } from "../layout/Sentence";

/** `slow` is a move that will do, and is not the best. */
export type Tone = "plain" | "hint" | "good" | "slow" | "mistake" | "done";

export interface Message {
  tone?: Tone | undefined;
  title?: string | undefined;
  detail: ComponentChildren;
}

interface Props extends Message {
  class?: string | undefined;
  /** The player's side. One of its pieces stands beside a message whose tone has no icon. */
  side?: Color | undefined;
  /** Shown after the title, such as the stars that were earned. */
  reward?: ComponentChildren;
}

const ICONS = {
  plain: undefined,
  hint: "hint",
  good: "check",
  slow: "hint",
  mistake: "close",
  done: "check",
} as const;

/** The present sentence of a puzzle, a drill or a lesson. */
export function Feedback({ tone = "plain", title, detail, side, ...props }: Props): VNode {
  const icon = ICONS[tone];
  // A key makes a new element, so that a change of text is not a layout shift.
  const key = `${tone} ${title} ${typeof detail === "string" ? detail : ""}`;
  return (
    <div class={classes("feedback", props.class)} data-tone={tone}>
      {icon ? <Icon key={tone} name={icon} /> : side && <PieceIcon color={side} />}
      <div key={key}>
        {title && (
          <h2>
            <span>{title}</span>
            {props.reward}
          </h2>
        )}
        <p>{typeof detail === "string" ? <Sentence text={detail} /> : detail}</p>
      </div>
    </div>
  );
}
