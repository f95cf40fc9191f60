import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { inStandardWords } from "../../base/i18n/sideWords";
import type { Color } from "../../model/rules";
import { PaperPiece } from "./PaperDiagram";

/** Who is to move. The pieces on paper are black and white, so the words are too, with any set. */
export function Turn({ color, wins }: { color: Color; wins?: boolean }): VNode {
  return (
    <span class="paper-turn">
      <svg viewBox="-44 -44 88 88" aria-hidden="true">
        <PaperPiece color={color} king={false} />
      </svg>
      {inStandardWords(() => t(wins ? "print-to-win" : "print-to-move", { color }))}
    </span>
  );
}
