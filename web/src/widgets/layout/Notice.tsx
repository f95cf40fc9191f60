import "./sentence.css";
import type { ComponentChildren, VNode } from "preact";
import { classes } from "../../base/ui/classes";
import { Sentence } from "./Sentence";

interface Props {
  /** `warning` is for trouble, and `info` for an offer or a tip. */
  tone?: "info" | "warning";
  class?: string | undefined;
  attributes?: Record<`data-${string}`, string | undefined>;
  /** Has a screen reader say it as soon as it appears. */
  alert?: boolean;
  /** Up to two short buttons that answer it. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A message for the `notices` of `BoardLayout`. */
export function Notice(props: Props): VNode {
  const { tone = "info", alert, actions, children } = props;
  return (
    <div class={classes("layout-notice", `tone-${tone}`, props.class)} {...props.attributes}>
      <p role={alert ? "alert" : undefined}>
        {typeof children === "string" ? <Sentence text={children} /> : children}
      </p>
      <div class="notice-actions">{actions}</div>
    </div>
  );
}
