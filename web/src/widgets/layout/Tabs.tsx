import "./tabs.css";
import type { ComponentChildren, VNode } from "preact";

interface Props<Name extends string> {
  names: readonly Name[];
  label: (name: Name) => string;
  current: Name;
  onChoose: (name: Name) => void;
  /** The content of the current tab. */
  children: ComponentChildren;
}

/** Fills the panel of `BoardLayout`. The row of tabs stays put while the content scrolls. */
export function Tabs<Name extends string>(props: Props<Name>): VNode {
  const { names, label, current, onChoose, children } = props;
  return (
    <section class="panel-tabs" aria-label={label(current)}>
      <div class="panel-tab-row">
        {names.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === current}
            onClick={() => onChoose(name)}
          >
            {label(name)}
          </button>
        ))}
      </div>
      <div class="panel-tab">{children}</div>
    </section>
  );
}
