import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { type Judged, type Mark, MARKS, SYMBOLS } from "./story";

/** A mark. Its symbol tells it from the others without colour. */
export function Badge({ mark }: { mark: Mark }): VNode {
  const name = t(`review-mark-${mark}`);
  return (
    <span class="badge" data-mark={mark} role="img" aria-label={name} title={name}>
      {SYMBOLS[mark]}
    </span>
  );
}

/** How many of each mark `moves` have earned. */
export function Tally({ moves }: { moves: Judged[] }): VNode {
  return (
    <span class="tally">
      {MARKS.map((mark) => (
        <span key={mark}>
          <Badge mark={mark} /> {moves.filter((move) => move.mark === mark).length}
        </span>
      ))}
    </span>
  );
}

/** What the marks mean. A screen reader has that from each badge. */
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
