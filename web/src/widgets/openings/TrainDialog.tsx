import "./train-dialog.css";
import type { ComponentChildren, TargetedSubmitEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Choice } from "../../base/ui/Choice";
import { Dialog } from "../../base/ui/Dialog";
import { addLines } from "../../model/repertoire/add";
import { MAX_LINES, type TrainedLine, trainedLines } from "../../model/repertoire/lines";
import { trainUrl } from "../../model/repertoire/links";
import { type Line, layoutOf, opponent, type Variant } from "../../model/rules";
import { Sentence } from "../layout/Sentence";

interface Props {
  variant: Variant;
  /** What the choices come to. */
  lines: Line[];
  about: Pick<TrainedLine, "side" | "opening" | "title">;
  onSide: (side: TrainedLine["side"]) => void;
  onClose: () => void;
  /** The fields that choose the lines. */
  children: ComponentChildren;
}

/** Adds lines to the trainer, and starts on them. */
export function TrainDialog({ variant, lines, about, onSide, onClose, children }: Props): VNode {
  const [trouble, setTrouble] = useState<string>();
  const { firstMover } = layoutOf(variant);
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (lines.length === 0) return;
    const ids = addLines(lines, about);
    if (!ids) return setTrouble(t("openings-too-many", { most: MAX_LINES }));
    // A line that is only in this page's memory would be gone on the next.
    if (!ids.every(trainedLines.isSaved)) return setTrouble(t("openings-not-saved"));
    onClose();
    location.assign(trainUrl(ids));
  };
  const [first] = lines;
  const summary =
    first && lines.length === 1
      ? first.moves.join(" ")
      : t(first ? "openings-line-count" : "openings-nothing-to-train", { count: lines.length });
  return (
    <Dialog title={t("openings-train-title")} onClose={onClose}>
      <form class="train-form" onSubmit={submit}>
        <Choice
          label={t("side")}
          name="train-side"
          options={[firstMover, opponent(firstMover)].map((color) => ({
            value: color,
            label: t("color", { color }),
          }))}
          value={about.side}
          onChange={onSide}
        />
        {children}
        <output>
          <Sentence text={summary} />
        </output>
        {trouble && (
          <p class="notice" role="alert">
            {trouble}
          </p>
        )}
        <Button look="primary" label={t("openings-train-start")} disabled={!first} submit />
      </form>
    </Dialog>
  );
}
