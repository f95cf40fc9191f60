// Chooses the one text that a step shows at a time.
import type { LessonStep } from "../../model/content/lessons";
import type { Route } from "../../model/rules";
import { notesAfter, type Script, scriptProgress } from "../../widgets/exercise/script";

/** In a task, the first of the moves that no right line has, if there is one. */
export function mistakeIn(step: LessonStep, script: Script, played: Route[]): Route | undefined {
  const right = script.lines.filter(({ wrong }) => !wrong);
  const isRight = (ply: number): boolean =>
    right.some(({ routes }) =>
      played.slice(0, ply + 1).every(({ text }, at) => routes[at]?.text === text),
    );
  return step.kind === "task" ? played.find((_, ply) => !isRight(ply)) : undefined;
}

/** The sentences for moves that follow the script, as HTML. Each stays until there is a newer one. */
export function wordsAfter(step: LessonStep, script: Script, played: Route[]): string[] {
  if (played.length === 0) return [step.caption];
  const mistake = mistakeIn(step, script, played);
  if (mistake) return [step.notes[mistake.text] ?? ""];
  const notes = notesAfter(step, played, scriptProgress(script, played).stage);
  return notes.length > 0 ? notes : wordsAfter(step, script, played.slice(0, -1));
}
