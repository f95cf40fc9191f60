import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Choice } from "../../base/ui/Choice";
import { NumberSelect } from "../../base/ui/NumberSelect";
import { MAX_DAYS } from "../../model/player/setup";
import { ClockChoice } from "./ClockChoice";

const USUAL_DAYS = 3;

interface Props {
  clock: string;
  /** 0 for a game that is played in one sitting. */
  days: number;
  onChange: (change: { clock?: string; days?: number }) => void;
}

/** The time of an online game: a clock, or days for each move. */
export function PaceChoice({ clock, days, onChange }: Props): VNode {
  return (
    <>
      <Choice
        label={t("pace")}
        name="pace"
        options={(["live", "days"] as const).map((value) => ({ value, label: t(`pace-${value}`) }))}
        value={days ? "days" : "live"}
        onChange={(pace) => onChange({ days: pace === "days" ? USUAL_DAYS : 0 })}
      />
      {days ? (
        <NumberSelect
          label={t("pace-how-many")}
          values={Array.from({ length: MAX_DAYS }, (_, index) => index + 1)}
          describe={(count) => t("online-days", { count })}
          value={days}
          onChange={(next) => onChange({ days: next })}
        />
      ) : (
        <ClockChoice clock={clock} onChange={(next) => onChange({ clock: next })} />
      )}
    </>
  );
}
