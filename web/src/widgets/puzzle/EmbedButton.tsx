import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Dialog } from "../../base/ui/Dialog";
import type { Puzzle } from "../../model/puzzles/puzzle";
import { puzzleId } from "../../model/puzzles/puzzleId";
import { LazyEmbedForm } from "../share/LazyEmbedForm";

/** Opens the HTML that shows this puzzle on another site. */
export function EmbedButton({ puzzle }: { puzzle: Puzzle }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="share" label={t("puzzle-embed")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("puzzle-embed")} onClose={() => setOpen(false)}>
          <LazyEmbedForm variant={puzzle.variant} puzzleId={puzzleId(puzzle)} />
        </Dialog>
      )}
    </>
  );
}
