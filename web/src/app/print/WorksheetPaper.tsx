import "./paper.css";
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { THEMES } from "../../model/puzzles/puzzle";
import { readPosition } from "../../model/rules";
import { type Exercise, exerciseKey, type Worksheet } from "../../model/worksheet/worksheet";
import { list } from "../../widgets/board/words";
import { PaperDiagram } from "./PaperDiagram";
import { Turn } from "./Turn";

interface Props {
  sheet: Worksheet;
  title: string;
  exercises: Exercise[];
}

/** The pages for the pupil, and then the answers. */
export function WorksheetPaper({ sheet, title, exercises }: Props): VNode {
  const { perPage } = sheet;
  const pages = Array.from({ length: Math.ceil(exercises.length / perPage) }, (_, page) =>
    exercises.slice(page * perPage, (page + 1) * perPage),
  );
  const variants = new Set(exercises.map(({ variant }) => variant));
  const [only] = variants.size === 1 ? variants : [];
  const renderExercise = (exercise: Exercise): VNode => {
    const { variant, fen, bottom, commands, question, themes } = exercise;
    return (
      <figure key={exerciseKey(exercise)} class="paper-exercise">
        <figcaption>
          <strong>{exercises.indexOf(exercise) + 1}</strong>{" "}
          <Turn color={readPosition(variant, fen).turn} wins={themes !== undefined} />{" "}
          {!only && <small>({t(`variant-${variant}`)})</small>}
        </figcaption>
        <PaperDiagram
          variant={variant}
          fen={fen}
          bottom={bottom}
          commands={sheet.shapes ? commands : undefined}
          names={sheet.names}
        />
        <p>{question}</p>
      </figure>
    );
  };
  return (
    <>
      {pages.map((page, index) => (
        <article key={index} class="paper paper-sheet" data-per-page={perPage}>
          <div class="paper-heading">
            <div>
              <h2>{title}</h2>
              <p>{only && t(`variant-${only}-full`)}</p>
            </div>
            <p class="paper-name">{t("worksheet-pupil")}</p>
          </div>
          <div class="paper-exercises">{page.map(renderExercise)}</div>
        </article>
      ))}
      {sheet.answers && exercises.some(({ answer }) => answer.trim()) && (
        <Answers title={title} exercises={exercises} />
      )}
    </>
  );
}

function Answers({ title, exercises }: Omit<Props, "sheet">): VNode {
  return (
    <article class="paper paper-answers">
      <div class="paper-heading">
        <h2>{t("worksheet-answers-to", { title })}</h2>
      </div>
      <ol class="paper-columns">
        {exercises.map((exercise) => {
          const themes = THEMES.filter((theme) => exercise.themes?.includes(theme));
          return (
            <li key={exerciseKey(exercise)}>
              <div>
                <p class="paper-comment">{keepMovesWhole(exercise.answer.trim() || "—")}</p>
                <small>{list(themes.map((theme) => t(`puzzle-theme-${theme}`)))}</small>
              </div>
            </li>
          );
        })}
      </ol>
    </article>
  );
}

/** A browser would break a line after a move's number, or at its hyphen. */
function keepMovesWhole(text: string): (VNode | string)[] {
  return text
    .split(/((?:\d{1,3}[.…] )?[a-z]?\d\d?-[a-z]?\d\d?|\d{1,3}[.…] [a-z]?\d\d?x)/)
    .map((part, index) => (index % 2 ? <span class="paper-whole">{part}</span> : part));
}
