import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { VARIANTS } from "../../model/rules";
import { Choice, type Option } from "../../base/ui/Choice";
import { type Course, MODES } from "./course";
import { countOf } from "./packs";
import { DIFFICULTIES } from "../../model/puzzles/preferences";
import { THEMES } from "../../model/puzzles/puzzle";
import { retryQueue } from "../../model/puzzles/queue";

interface Props {
  course: Course;
  onChange: (change: Partial<Course>) => void;
}

/** Which puzzles come. The queue holds every variant, and only rated puzzles can be narrowed. */
export function Choices({ course, onChange }: Props): VNode {
  const { mode, variant, theme, pitch } = course;
  const waiting = retryQueue().length;
  const themes = THEMES.filter((value) => countOf(variant, value) > 0).map((value) => ({
    value,
    label: t("puzzle-counted", {
      name: t(`puzzle-theme-${value}`),
      count: countOf(variant, value),
    }),
  }));
  return (
    <div class="puzzle-choices">
      <Choice
        label={t("puzzle-mode")}
        name="mode"
        options={MODES.map((value) => ({ value, label: t(`puzzle-mode-${value}`, { waiting }) }))}
        value={mode}
        onChange={(value) => onChange({ mode: value })}
      />
      {mode !== "queue" && (
        <Menu
          name="variant"
          label={t("variant")}
          options={VARIANTS.map((value) => ({ value, label: t(`variant-${value}`) }))}
          value={variant}
          onChange={(value) => onChange({ variant: value })}
        />
      )}
      {mode === "rated" && (
        <>
          <Menu
            name="pitch"
            label={t("puzzle-pitch")}
            options={DIFFICULTIES.map((value) => ({ value, label: t(`puzzle-pitch-${value}`) }))}
            value={pitch}
            onChange={(value) => onChange({ pitch: value })}
          />
          <Menu
            name="theme"
            label={t("puzzle-theme")}
            options={[{ value: "any" as const, label: t("puzzle-theme-any") }, ...themes]}
            value={theme ?? "any"}
            onChange={(value) => onChange({ theme: value === "any" ? undefined : value })}
          />
          {theme && <p class="muted">{t(`puzzle-theme-${theme}-about`)}</p>}
        </>
      )}
    </div>
  );
}

interface MenuProps<T> {
  name: string;
  label: string;
  options: Option<T>[];
  value: T;
  onChange: (value: T) => void;
}

function Menu<T extends string>({ name, label, options, value, onChange }: MenuProps<T>): VNode {
  const choose = (index: number): void => options[index] && onChange(options[index].value);
  return (
    <label class="field">
      <span class="label">{label}</span>
      <select
        name={name}
        value={value}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}
