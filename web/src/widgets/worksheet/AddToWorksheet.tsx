import "./worksheet.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { changeExercises, type Exercise, exerciseKey } from "../../model/worksheet/worksheet";
import { MAX_EXERCISES, withAdded, worksheet } from "../../model/worksheet/worksheet";

interface Props {
  exercise: Exercise;
  /** A theme for the worksheet's page to offer more puzzles of. */
  theme?: string | undefined;
}

/** A button that puts a position on the worksheet, and a link to that. */
export function AddToWorksheet({ exercise, theme }: Props): VNode {
  const { exercises } = worksheet.value;
  const key = exerciseKey(exercise);
  const index = exercises.findIndex((it) => exerciseKey(it) === key);
  const [addedKey, setAddedKey] = useState("");
  const { answer, bottom, commands } = exercise;
  const present = exercises[index];
  // What the teacher has typed on the worksheet stays, unless there is something to replace it.
  const next = present
    ? { ...present, bottom, commands, answer: answer || present.answer }
    : exercise;
  const isSame =
    present?.answer === next.answer && present.bottom === bottom && present.commands === commands;
  const isFull = !present && exercises.length >= MAX_EXERCISES;
  const add = (): void => {
    changeExercises((now) => withAdded(now, [next]));
    setAddedKey(key);
  };
  const status = isFull
    ? t("worksheet-full", { count: MAX_EXERCISES })
    : present &&
      t(addedKey === key && isSame ? "worksheet-added" : "worksheet-present", {
        number: index + 1,
      });
  return (
    <div class="worksheet-add">
      <div class="button-row">
        <Button
          icon={isSame ? "check" : "plus"}
          label={t(present && !isSame ? "worksheet-replace" : "worksheet-add")}
          disabled={isSame || isFull}
          onClick={add}
        />
        <Button
          icon="print"
          label={t("worksheet-open", { count: exercises.length })}
          href={pageUrl("print", { variant: exercise.variant, ...(theme && { theme }) })}
        />
      </div>
      <p role="status">{status}</p>
    </div>
  );
}
