import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Choice } from "../../base/ui/Choice";
import { TextField } from "../../base/ui/TextField";
import { Toggle } from "../../base/ui/Toggle";
import { changeWorksheet, exercisesOf, MAX_TITLE_LENGTH } from "../../model/worksheet/worksheet";
import { PAGE_SIZES, worksheet } from "../../model/worksheet/worksheet";
import { ExerciseList } from "./ExerciseList";
import { PrintLayout } from "./PrintLayout";
import { PuzzleForm } from "./PuzzleForm";
import { WorksheetPaper } from "./WorksheetPaper";

/** The stored worksheet, with the means to fill and arrange it. */
export function WorksheetPrint(): VNode {
  const sheet = worksheet.value;
  const exercises = exercisesOf(sheet);
  const title = sheet.title.trim() || t("worksheet-untitled");
  const hasShapes = exercises.some(({ commands }) => commands);
  const toggles = ["answers", "names", ...(hasShapes ? (["shapes"] as const) : [])] as const;
  const settings = (
    <>
      <div class="card print-card">
        <TextField
          label={t("worksheet-title")}
          value={sheet.title}
          placeholder={t("worksheet-untitled")}
          maxLength={MAX_TITLE_LENGTH}
          optional
          onInput={(text) => changeWorksheet({ title: text })}
        />
        <Choice
          label={t("worksheet-per-page")}
          name="per-page"
          options={PAGE_SIZES.map((size) => ({ value: String(size), label: String(size) }))}
          value={String(sheet.perPage)}
          onChange={(value) =>
            changeWorksheet({
              perPage: PAGE_SIZES.find((size) => String(size) === value) ?? sheet.perPage,
            })
          }
        />
        <div>
          {toggles.map((name) => (
            <Toggle
              key={name}
              label={t(`print-with-${name}`)}
              checked={sheet[name]}
              onChange={(checked) => changeWorksheet({ [name]: checked })}
            />
          ))}
        </div>
      </div>
      <PuzzleForm exercises={exercises} />
      <ExerciseList exercises={exercises} />
    </>
  );
  return (
    <PrintLayout
      heading={t("worksheet-name")}
      title={title}
      settings={settings}
      paper={
        exercises.length > 0 ? (
          <WorksheetPaper sheet={sheet} title={title} exercises={exercises} />
        ) : undefined
      }
    />
  );
}
