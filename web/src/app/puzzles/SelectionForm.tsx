import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Choice } from "../../base/ui/Choice";
import { Select } from "../../base/ui/Select";
import { type PuzzleSelection, MODES } from "./selection";
import { countWithTheme } from "../../model/puzzles/packs";
import { DIFFICULTIES } from "../../model/puzzles/preferences";
import { THEMES } from "../../model/puzzles/puzzle";
import { retryQueue } from "../../model/puzzles/queue";
import { VariantSelect } from "../../widgets/variant/VariantSelect";

interface Props {
  selection: PuzzleSelection;
  onChange: (change: Partial<PuzzleSelection>) => void;
}

/**
 * The form that selects puzzles. The queue mixes all variants, and only rated puzzles can be
 * filtered by difficulty and theme.
 */
export function SelectionForm({ selection, onChange }: Props): VNode {
  const { mode, variant, theme, pitch } = selection;
  const waiting = retryQueue().length;
  const themes = THEMES.filter((value) => countWithTheme(variant, value) > 0).map((value) => ({
    value,
    label: t("puzzle-counted", {
      name: t(`puzzle-theme-${value}`),
      count: countWithTheme(variant, value),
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
        <VariantSelect
          label={t("variant")}
          value={variant}
          onChange={(value) => onChange({ variant: value })}
        />
      )}
      {mode === "rated" && (
        <>
          <Select
            name="pitch"
            label={t("puzzle-pitch")}
            options={DIFFICULTIES.map((value) => ({ value, label: t(`puzzle-pitch-${value}`) }))}
            value={pitch}
            onChange={(value) => onChange({ pitch: value })}
          />
          <Select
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
