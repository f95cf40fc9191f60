import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pageQuery, pageUrl } from "../../base/address/pages";
import { replaceAddress } from "../../base/address/replaceAddress";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { NumberSelect } from "../../base/ui/NumberSelect";
import { Select } from "../../base/ui/Select";
import { useRequest } from "../../base/ui/useRequest";
import { countWithTheme } from "../../model/puzzles/packs";
import { preferredVariant } from "../../model/puzzles/preferences";
import { THEMES } from "../../model/puzzles/puzzle";
import { variantNamed } from "../../model/rules";
import { findExercises, type Grade, GRADES, type PuzzleOrder } from "../../model/worksheet/puzzles";
import {
  changeExercises,
  type Exercise,
  MAX_EXERCISES,
  withAdded,
} from "../../model/worksheet/worksheet";
import { VariantSelect } from "../../widgets/variant/VariantSelect";

const COUNTS = [1, 2, 3, 4, 6, 8, 12, 18, 24, 36];

const GRADE_NAMES = Object.keys(GRADES) as Grade[];

/** A value that cannot be read takes its default, and so does a theme that the variant lacks. */
function readOrder(query: URLSearchParams): PuzzleOrder {
  const variant = variantNamed(query.get("variant")) ?? preferredVariant();
  return {
    variant,
    theme: THEMES.find((it) => it === query.get("theme") && countWithTheme(variant, it) > 0),
    grade: GRADE_NAMES.find((it) => it === query.get("grade")) ?? "easy",
    count: COUNTS.find((it) => String(it) === query.get("count")) ?? 6,
  };
}

/** Adds puzzles to the worksheet by variant, theme and difficulty. The address keeps the choices. */
export function PuzzleForm({ exercises }: { exercises: Exercise[] }): VNode {
  const [order, setOrder] = useState(() => readOrder(pageQuery()));
  const [report, setReport] = useState("");
  const { busy, failure, run } = useRequest();
  const { variant, theme, grade, count } = order;
  const change = (next: Record<string, string>): void => {
    const query = { variant, theme: theme ?? "any", grade, count: String(count), ...next };
    replaceAddress(pageUrl("print", query));
    setOrder(readOrder(new URLSearchParams(query)));
  };
  const room = MAX_EXERCISES - exercises.length;
  const add = async (): Promise<string | undefined> => {
    setReport("");
    const wanted = { ...order, count: Math.min(count, room) };
    const found = await findExercises(wanted, exercises, String(Math.random())).catch(
      () => undefined,
    );
    if (!found) return t("worksheet-puzzles-failed");
    changeExercises((now) => withAdded(now, found));
    const ranOut = found.length < wanted.count;
    setReport(
      t(ranOut ? "worksheet-puzzles-ran-out" : "worksheet-puzzles-added", { count: found.length }),
    );
    return undefined;
  };
  // A tap remounts the button, so that the double-tap guard drops a second tap, which would add as
  // many again. A key press does not remount it, to keep the focus.
  const [taps, setTaps] = useState(0);
  const onAdd = (): void => {
    if (!document.activeElement?.matches("button:focus-visible")) setTaps(taps + 1);
    run(add);
  };
  const themes = THEMES.filter((value) => countWithTheme(variant, value) > 0).map((value) => ({
    value,
    label: t(`puzzle-theme-${value}`),
  }));
  return (
    <section class="card print-card" aria-busy={busy}>
      <h2>{t("worksheet-puzzles")}</h2>
      <div class="print-fields">
        <VariantSelect
          label={t("variant")}
          value={variant}
          onChange={(value) => change({ variant: value })}
        />
        <Select
          name="theme"
          label={t("puzzle-theme")}
          options={[{ value: "any", label: t("puzzle-theme-any") }, ...themes]}
          value={theme ?? "any"}
          onChange={(value) => change({ theme: value })}
        />
        <Select
          name="grade"
          label={t("puzzle-pitch")}
          options={GRADE_NAMES.map((value) => ({ value, label: t(`worksheet-grade-${value}`) }))}
          value={grade}
          onChange={(value) => change({ grade: value })}
        />
        <NumberSelect
          label={t("worksheet-count")}
          values={COUNTS}
          describe={String}
          value={count}
          onChange={(value) => change({ count: String(value) })}
        />
      </div>
      <Button
        key={taps}
        icon="plus"
        label={t("worksheet-puzzles-add", { count })}
        disabled={busy || room === 0}
        onClick={onAdd}
      />
      <p class={failure ? "notice" : "print-note"} role="status">
        {failure ?? (room === 0 ? t("worksheet-full", { count: MAX_EXERCISES }) : report)}
      </p>
    </section>
  );
}
