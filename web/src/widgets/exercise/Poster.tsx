import "./poster.css";
import type { ComponentChildren, VNode } from "preact";
import { classes } from "../../base/ui/classes";
import { Icon, type IconName } from "../../base/ui/Icon";

interface Props {
  icon: IconName;
  headline: string;
  /** Makes the medal gold. */
  isReward?: boolean | undefined;
  class?: string;
  children?: ComponentChildren;
}

/** A medal and a few large words. It stands in the board's place before and after an exercise. */
export function Poster({ icon, headline, isReward, children, ...props }: Props): VNode {
  return (
    <div class={classes("poster", isReward && "poster-reward", props.class)}>
      <div>
        <span class="poster-medal">
          <Icon name={icon} />
        </span>
        <h2 tabIndex={-1}>{headline}</h2>
        {children}
      </div>
    </div>
  );
}
