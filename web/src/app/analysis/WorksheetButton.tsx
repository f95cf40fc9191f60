import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Dialog } from "../../base/ui/Dialog";
import type { Color, Position } from "../../model/rules";
import { AddToWorksheet } from "../../widgets/worksheet/AddToWorksheet";

interface Props {
  position: Position;
  bottom: Color;
  disabled: boolean;
}

/** Puts the editor's position on the worksheet, and leaves the editor open for the next one. */
export function WorksheetButton({ position: { variant, fen }, bottom, disabled }: Props): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        look="tool"
        icon="print"
        label={t("worksheet-name")}
        disabled={disabled}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t("worksheet-this-position")} onClose={() => setOpen(false)}>
          <p class="print-answer">{t("worksheet-answer-later")}</p>
          <AddToWorksheet exercise={{ variant, fen, bottom, question: "", answer: "" }} />
        </Dialog>
      )}
    </>
  );
}
