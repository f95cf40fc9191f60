import type { TargetedEvent, VNode } from "preact";
import { t } from "../../../base/i18n";
import { useAsync } from "../../../base/ui/useAsync";

/** On a phone the section would otherwise open below the screen's edge. */
function reveal({ currentTarget: fold }: TargetedEvent<HTMLDetailsElement>): void {
  if (fold.open) fold.scrollIntoView({ block: "nearest" });
}

/**
 * The settings' section for export, import and erasing. Its code loads only when the settings open.
 */
export function PlayerData(): VNode {
  const { value, failed } = useAsync(() => import("./Panel"), []);
  return (
    <details class="disclosure" onToggle={reveal}>
      <summary>{t("data")}</summary>
      {value ? <value.Panel /> : <p role="status">{t(failed ? "load-failed" : "loading")}</p>}
    </details>
  );
}
