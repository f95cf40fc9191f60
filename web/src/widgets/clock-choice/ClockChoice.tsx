import "./clock-choice.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Choice } from "../../base/ui/Choice";
import { CLOCK_LIMITS, CLOCKS, formatClock, timeControlOf } from "../../model/player/timeControl";

interface Props {
  clock: string;
  onChange: (clock: string) => void;
}

/** The form field `clock`: the usual clocks, and the two numbers to adjust. */
export function ClockChoice({ clock, onChange }: Props): VNode {
  // What is typed stays as it is, until the clock is changed in some other way.
  const [typed, setTyped] = useState<{ clock: string; minutes: string; seconds: string }>();
  const [storedMinutes = "", storedSeconds = ""] = clock.split("+");
  const { minutes, seconds } =
    typed?.clock === clock ? typed : { minutes: storedMinutes, seconds: storedSeconds };
  const isValid = timeControlOf(minutes, seconds) !== undefined;
  const limits = t("clock-limits", CLOCK_LIMITS);

  const choose = (next: string): void => {
    setTyped(undefined);
    onChange(next);
  };
  const type = (next: { minutes: string; seconds: string }): void => {
    const control = timeControlOf(next.minutes, next.seconds);
    const nextClock = control ? formatClock(control) : clock;
    choose(nextClock);
    setTyped({ ...next, clock: nextClock });
  };
  const numberField = (name: "minutes" | "seconds", value: string, isWrong: boolean): VNode => (
    <label class="field">
      <span class="label">{t(`clock-${name}`)}</span>
      <input
        type="text"
        inputMode={name === "minutes" ? "decimal" : "numeric"}
        value={value}
        aria-invalid={isWrong}
        aria-describedby="clock-limits"
        // This keeps the form from being sent with a clock other than the one that it shows.
        ref={(input) => input?.setCustomValidity(isWrong ? limits : "")}
        onInput={(event) => type({ minutes, seconds, [name]: event.currentTarget.value })}
      />
    </label>
  );

  return (
    <div class="clock-choice">
      <Choice
        label={t("clock")}
        name="clock"
        options={CLOCKS.map((value): { value: string; label: string } => ({
          value,
          label: value === "none" ? t("clock-none") : value,
        }))}
        value={isValid || clock === "none" ? clock : ""}
        onChange={choose}
      />
      {!CLOCKS.some((usual) => usual === clock) && (
        <input type="hidden" name="clock" value={clock} />
      )}
      {clock !== "none" && (
        <div class="clock-numbers">
          {numberField("minutes", minutes, !timeControlOf(minutes, "0"))}
          {numberField("seconds", seconds, !timeControlOf("1", seconds))}
          <small id="clock-limits">{limits}</small>
        </div>
      )}
    </div>
  );
}
