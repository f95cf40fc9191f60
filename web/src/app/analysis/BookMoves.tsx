import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { type BookLine, bookLines } from "../../model/book";
import { useEngineTask } from "../../model/engine/useEngineTask";
import type { Position } from "../../model/rules";
import { EngineNotice } from "../../widgets/engine/EngineNotice";
import { ScoredLine } from "./ScoredLine";
import type { StudyView } from "./useStudyView";

/** The opening book's moves in the position on the board, each with its score and its line. */
export function BookMoves({ view }: { view: StudyView }): VNode {
  const { position } = view.game;
  const [found, setFound] = useState<{ position: Position; lines: BookLine[] }>();
  const obstacle = useEngineTask(
    async (run) => {
      const lines = await bookLines(position);
      if (run.isCurrent) setFound({ position, lines });
    },
    [position.variant, position.fen],
  );
  if (obstacle && obstacle.cause !== "downloading") return <EngineNotice obstacle={obstacle} />;
  // The last position's rows stay for a moment, so that the list does not flicker. Another variant's
  // must not, since its book takes a download.
  if (found?.position.variant !== position.variant)
    return <p class="empty">{t("analysis-book-loading")}</p>;
  if (found.lines.length === 0) return <p class="empty">{t("analysis-book-none")}</p>;
  const sign = found.position.turn === "white" ? 1 : -1;
  return (
    <section class="book" aria-labelledby="book-title">
      <h2 id="book-title">{t("analysis-book")}</h2>
      <ol>
        {found.lines.map(({ score, moves }) => (
          <li key={moves[0]}>
            <button type="button" onClick={() => view.previewMove(moves[0] ?? "")}>
              <ScoredLine line={{ hundredths: sign * score, moves }} />
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
