import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Choice } from "../../base/ui/Choice";
import { changeSetup, setup, TOP_LEVEL } from "../../model/player/setup";
import { USUAL_THINK } from "../../model/player/timeControl";

const USUAL_SECONDS = [3, 10, 30];

/** The form field `think`. It is there only when the opponent is the top level. */
export function ThinkChoice(): VNode | null {
  const { mode, level, think, computerClock } = setup.value;
  if (mode !== "computer" || level !== TOP_LEVEL) return null;
  // A link may have chosen another time.
  const seconds = new Set(think === "auto" ? USUAL_SECONDS : [...USUAL_SECONDS, think]);
  const auto =
    computerClock === "none" ? t("think-seconds", { seconds: USUAL_THINK }) : t("think-by-clock");
  return (
    <Choice
      label={t("think", { level })}
      name="think"
      options={[
        { value: "auto", label: auto },
        ...[...seconds].map((value) => ({
          value: String(value),
          label: t("think-seconds", { seconds: value }),
        })),
      ]}
      value={String(think)}
      onChange={(value) => changeSetup({ think: value === "auto" ? value : Number(value) })}
    />
  );
}
