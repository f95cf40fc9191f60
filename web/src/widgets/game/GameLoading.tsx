import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { BoardLayout } from "../layout/BoardLayout";

/** Holds the places of `GameScreen` until the game is loaded. `note` says what is causing a delay. */
export function GameLoading({ note }: { note?: string | undefined }): VNode {
  return (
    <BoardLayout
      class="game"
      heading={t("loading")}
      top={<span />}
      bottom={<span />}
      sentence={note && <p class="waiting">{note}</p>}
    />
  );
}
