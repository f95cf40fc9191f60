import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Toggle } from "../../base/ui/Toggle";
import { changeSettings } from "../../model/player/settings";

/** It stands in the player's bar, which even the smallest phone has in view. */
export function WarningSwitch({ isOn }: { isOn: boolean }): VNode {
  return (
    <Toggle
      label={t("warning-switch")}
      fullLabel={t("coach-toggle")}
      checked={isOn}
      onChange={(coach) => changeSettings({ coach })}
    />
  );
}
