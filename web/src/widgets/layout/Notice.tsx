import "./sentence.css";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { classes } from "../../base/ui/classes";
import { Sentence } from "./Sentence";

/** A few words that head every notice inside it, since a notice hides the sentence that has them. */
export const NoticeHeading = createContext<string | undefined>(undefined);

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
  const heading = useContext(NoticeHeading);
  return (
    <div class={classes("layout-notice", `tone-${tone}`, props.class)} {...props.attributes}>
      <p class="notice-text" role={alert ? "alert" : undefined}>
        {heading && <strong class="notice-heading">{heading}</strong>}{" "}
        {typeof children === "string" ? <Sentence text={children} /> : children}
      </p>
      <div class="notice-actions">{actions}</div>
    </div>
  );
}
