import "./game.css";
import type { VNode } from "preact";
import { t } from "../../base/i18n";

/**
 * A placeholder for the board until the game is loaded. Preact reuses these elements for the game,
 * so they mirror `GameScreen`'s structure. `note` says what is causing a delay.
 */
export function GameLoading({ note }: { note?: string | undefined }): VNode {
  return (
    <div class="game">
      <h1 class="visually-hidden">{t("loading")}</h1>
      <div class="game-board">
        <div class="player" />
        <div class="game-placeholder">
          {note && <p class="notice waiting">{note}</p>}
          <noscript class="notice">{t("needs-script")}</noscript>
        </div>
        <div class="player" />
      </div>
    </div>
  );
}
