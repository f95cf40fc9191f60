import "./game.css";
import type { VNode } from "preact";
import { t } from "../../base/i18n";

/**
 * Holds the board's place until the game is known. The page's script reuses these elements, so
 * each stands where its like does in a game. `note` says what is holding things up.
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
