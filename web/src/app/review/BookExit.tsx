import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { useAsync } from "../../base/ui/useAsync";
import { plyOutOfBook } from "../../model/book";
import type { LinkedGame } from "../../model/links/review";
import type { ReviewedMove } from "../../model/review/reviewedMoves";
import { nameMove } from "./words";

interface Props extends LinkedGame {
  moves: ReviewedMove[];
  onSelect: (move: ReviewedMove) => void;
}

/** Where the game left the opening book. The row keeps its room while the book downloads. */
export function BookExit({ moves, onSelect, ...linkedGame }: Props): VNode {
  const { game } = linkedGame;
  const { value: ply = 0 } = useAsync(() => plyOutOfBook(game), [game]);
  const move = moves.find((it) => it.ply === ply);
  return (
    <div class="summary-book">
      {ply > game.routes.length && <span>{t("review-book-never-left")}</span>}
      {move && (
        <>
          <span>{t("review-book-left")}</span>
          <button type="button" onClick={() => onSelect(move)}>
            {nameMove(linkedGame, ply)}
          </button>
        </>
      )}
    </div>
  );
}
