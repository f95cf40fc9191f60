import type { TargetedEvent, VNode } from "preact";
import { t } from "../../base/i18n";
import { useAsync } from "../../base/ui/useAsync";

/** On a phone the section would otherwise open below the screen's edge. */
function reveal({ currentTarget: fold }: TargetedEvent<HTMLDetailsElement>): void {
  if (fold.open) fold.scrollIntoView({ block: "nearest" });
}

interface Props {
  title: string;
  load: () => Promise<() => VNode>;
}

/** A collapsed section of the settings. Its code loads only when the settings open. */
export function LazySection({ title, load }: Props): VNode {
  const { value: Content, failed } = useAsync(load, []);
  return (
    <details class="disclosure" onToggle={reveal}>
      <summary>{title}</summary>
      {Content ? <Content /> : <p role="status">{t(failed ? "load-failed" : "loading")}</p>}
    </details>
  );
}
