import type { VNode } from "preact";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Dialog } from "../../base/ui/Dialog";
import { TextField } from "../../base/ui/TextField";
import { opponent } from "../../model/rules";
import { changeExercises, type Exercise, exerciseKey } from "../../model/worksheet/worksheet";
import { MAX_ANSWER_LENGTH, MAX_QUESTION_LENGTH } from "../../model/worksheet/worksheet";
import { PaperDiagram } from "./PaperDiagram";

interface Props {
  exercise: Exercise;
  number: number;
  onClose: () => void;
}

/** Edits one exercise. Each change is stored as it is made. */
export function ExerciseDialog({ exercise, number, onClose }: Props): VNode {
  const { variant, fen, bottom, commands, question, answer } = exercise;
  const change = (next: Partial<Exercise>): void =>
    changeExercises((now) =>
      now.map((it) => (exerciseKey(it) === exerciseKey(exercise) ? { ...it, ...next } : it)),
    );
  return (
    <Dialog title={t("worksheet-edit", { number })} onClose={onClose}>
      <PaperDiagram variant={variant} fen={fen} bottom={bottom} commands={commands} names />
      <TextField
        label={t("worksheet-question")}
        value={question}
        maxLength={MAX_QUESTION_LENGTH}
        optional
        onInput={(text) => change({ question: text })}
      />
      <label class="field">
        <span class="label">{t("worksheet-answer")}</span>
        <textarea
          rows={3}
          maxLength={MAX_ANSWER_LENGTH}
          value={answer}
          onInput={(event) => change({ answer: event.currentTarget.value })}
        />
      </label>
      <div class="button-row">
        <Button
          icon="flip"
          label={t("flip")}
          onClick={() => change({ bottom: opponent(bottom) })}
        />
        <Button icon="search" label={t("analyse")} href={pageUrl("analysis", { variant, fen })} />
      </div>
    </Dialog>
  );
}
