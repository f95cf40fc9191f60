import type { TargetedEvent, VNode } from "preact";
import { t } from "../../../base/i18n";
import { useAsync } from "../../../base/ui/useAsync";

/** On a phone its buttons would open out of sight. */
function reveal({ currentTarget: fold }: TargetedEvent<HTMLDetailsElement>): void {
  if (fold.open) fold.scrollIntoView({ block: "nearest" });
}

/** Export, import and erasing, for the settings. Its script comes only once those are opened. */
export function PlayerData(): VNode {
  const { value, failed } = useAsync(() => import("./Panel"), []);
  return (
    <details class="disclosure" onToggle={reveal}>
      <summary>{t("data")}</summary>
      {value ? <value.Panel /> : <p role="status">{t(failed ? "load-failed" : "loading")}</p>}
    </details>
  );
}
