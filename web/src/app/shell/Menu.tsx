import type { ComponentChildren, TargetedKeyboardEvent, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "../../base/ui/Icon";

interface Props {
  label: string;
  icon: IconName;
  /** List items, each with a link. */
  children: ComponentChildren;
}

/** A `<details>` of links works without script. The script only adds the usual ways to close it. */
export function Menu({ label, icon, children }: Props): VNode {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const closeIfOutside = ({ target }: Event): void => {
      const isInside = target instanceof Node && menu.current?.contains(target);
      if (menu.current && !isInside) menu.current.open = false;
    };
    const listening = new AbortController();
    for (const type of ["pointerdown", "focusin"]) {
      addEventListener(type, closeIfOutside, { capture: true, signal: listening.signal });
    }
    // Back would otherwise restore the page with its menu still open.
    const close = (): void => menu.current?.removeAttribute("open");
    addEventListener("pagehide", close, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  const closeOnEscape = (event: TargetedKeyboardEvent<HTMLDetailsElement>): void => {
    if (event.key !== "Escape") return;
    event.currentTarget.open = false;
    event.currentTarget.querySelector("summary")?.focus();
  };
  return (
    <details class="menu" ref={menu} onKeyDown={closeOnEscape}>
      <summary aria-label={label} title={label}>
        <Icon name={icon} />
      </summary>
      <ul>{children}</ul>
    </details>
  );
}
