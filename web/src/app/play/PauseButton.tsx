import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import type { ClockControls } from "./useClock";

export function PauseButton({ clock }: { clock: ClockControls }): VNode {
  return (
    <Button
      look="tool"
      icon="pause"
      label={t("pause")}
      pressed={clock.paused}
      onClick={() => clock.setPaused(!clock.paused)}
    />
  );
}
