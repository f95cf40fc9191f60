import "../game/game.css";
import "./puzzle.css";
import type { VNode } from "preact";
import { t } from "../../base/i18n";

/** A skeleton with the puzzle's layout, so that nothing shifts when the puzzle arrives. */
export function PuzzleSkeleton({ title }: { title: string }): VNode {
  return (
    <div class="game puzzle">
      <div class="game-board">
        <div class="player puzzle-bar">
          <h1>{title}</h1>
        </div>
        <div class="game-placeholder">
          <noscript class="notice">{t("needs-script")}</noscript>
        </div>
      </div>
    </div>
  );
}
