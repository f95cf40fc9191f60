import type { TargetedEvent, VNode } from "preact";
import { t } from "../../../base/i18n";
import { useAnswer } from "../../../base/ui/useAnswer";

/** On a phone its buttons would open out of sight. */
function reveal({ currentTarget: fold }: TargetedEvent<HTMLDetailsElement>): void {
  if (fold.open) fold.scrollIntoView({ block: "nearest" });
}

/** Export, import and erasing, for the settings. Its script comes only once those are opened. */
export function PlayerData(): VNode {
  const { value, failed } = useAnswer(() => import("./Panel"), []);
  return (
    <details class="fold" onToggle={reveal}>
      <summary>{t("data")}</summary>
      {value ? <value.Panel /> : <p role="status">{t(failed ? "load-failed" : "loading")}</p>}
    </details>
  );
}
