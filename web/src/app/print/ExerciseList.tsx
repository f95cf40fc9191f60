import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { pagePath } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { useTabState } from "../../base/storage/tab";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { changeExercises, Exercise, exerciseKey } from "../../model/worksheet/worksheet";
import { MAX_EXERCISES, withAdded, withMoved } from "../../model/worksheet/worksheet";
import { ExerciseDialog } from "./ExerciseDialog";
import { PaperDiagram } from "./PaperDiagram";

/** What was removed last, and where it stood. */
const Removal = v.object({ index: v.number(), exercises: v.array(Exercise) });

type Removal = v.InferOutput<typeof Removal>;

/** The worksheet's positions, to be edited, reordered and removed. */
export function ExerciseList({ exercises }: { exercises: Exercise[] }): VNode {
  const [editing, setEditing] = useState<string>();
  const [removal, setRemoval] = useTabState("worksheet-removal", v.optional(Removal), undefined);
  /** A button loses the focus when its row is moved in the document. */
  const pressed = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (pressed.current instanceof HTMLElement) pressed.current.focus();
    pressed.current = null;
  });
  const move = (exercise: Exercise, step: number): void => {
    pressed.current = document.activeElement;
    changeExercises((now) => withMoved(now, exerciseKey(exercise), step));
    announce(t("worksheet-said-moved", { number: exercises.indexOf(exercise) + step + 1 }));
  };
  const remove = (index: number, gone: Exercise[]): void => {
    const keys = new Set(gone.map(exerciseKey));
    changeExercises((now) => now.filter((it) => !keys.has(exerciseKey(it))));
    setRemoval({ index, exercises: gone });
    announce(t("worksheet-said-removed", { count: gone.length }));
  };
  const restore = ({ index, exercises: gone }: Removal): void => {
    changeExercises((now) => withAdded([], now.toSpliced(index, 0, ...gone)));
    setRemoval(undefined);
    announce(t("analysis-said-undone"));
  };
  const edited = exercises.find((it) => exerciseKey(it) === editing);
  const fits = removal && exercises.length + removal.exercises.length <= MAX_EXERCISES;

  const renderRow = (exercise: Exercise, index: number): VNode => {
    const { variant, fen, bottom, question, answer } = exercise;
    const [key, number] = [exerciseKey(exercise), index + 1];
    return (
      <li key={key}>
        <div aria-hidden="true">
          <PaperDiagram variant={variant} fen={fen} bottom={bottom} />
        </div>
        <p>
          <strong>{number}</strong> {question || answer || t("worksheet-answer-none")}
        </p>
        <div class="exercise-tools">
          <Button
            look="icon"
            icon="edit"
            label={t("worksheet-edit", { number })}
            onClick={() => setEditing(key)}
          />
          <Button
            look="icon"
            icon="up"
            label={t("worksheet-earlier", { number })}
            disabled={index === 0}
            onClick={() => move(exercise, -1)}
          />
          <Button
            look="icon"
            icon="up"
            label={t("worksheet-later", { number })}
            disabled={number === exercises.length}
            onClick={() => move(exercise, 1)}
          />
          <Button
            look="icon"
            icon="trash"
            label={t("worksheet-remove", { number })}
            onClick={() => remove(index, [exercise])}
          />
        </div>
      </li>
    );
  };
  return (
    <section class="card print-card">
      <h2>{t("worksheet-list", { count: exercises.length })}</h2>
      <div class="button-row">
        <Button
          icon="undo"
          label={t("analysis-undo")}
          disabled={!fits}
          onClick={() => removal && restore(removal)}
        />
        <Button
          icon="trash"
          label={t("worksheet-clear")}
          disabled={exercises.length === 0}
          onClick={() => remove(0, exercises)}
        />
      </div>
      {exercises.length > 0 && <ol class="exercise-list">{exercises.map(renderRow)}</ol>}
      <p class="print-note">
        {t("worksheet-own-positions")} <a href={pagePath("analysis")}>{t("analysis")}</a>
      </p>
      {edited && (
        <ExerciseDialog
          exercise={edited}
          number={exercises.indexOf(edited) + 1}
          onClose={() => setEditing(undefined)}
        />
      )}
    </section>
  );
}
