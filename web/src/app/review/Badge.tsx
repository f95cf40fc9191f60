import "./badge.css";
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { type ReviewedMove, type Mark, MARKS, SYMBOLS } from "../../model/review/reviewedMoves";

/** A move's mark. The symbol identifies it without relying on colour. */
export function Badge({ mark }: { mark: Mark }): VNode {
  const name = t(`review-mark-${mark}`);
  return (
    <span class="badge" data-mark={mark} role="img" aria-label={name} title={name}>
      {SYMBOLS[mark]}
    </span>
  );
}

/** How many of each mark `moves` have earned. */
export function MarkCounts({ moves }: { moves: ReviewedMove[] }): VNode {
  return (
    <span class="mark-counts">
      {MARKS.map((mark) => (
        <span key={mark}>
          <Badge mark={mark} /> {moves.filter((move) => move.mark === mark).length}
        </span>
      ))}
    </span>
  );
}

/** The legend. Hidden from screen readers, since each badge has its own label. */
export function Legend(): VNode {
  return (
    <div class="mark-legend" aria-hidden="true">
      {MARKS.map((mark) => (
        <span key={mark}>
          <Badge mark={mark} /> {t(`review-mark-${mark}`)}
        </span>
      ))}
    </div>
  );
}
