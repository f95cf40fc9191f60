import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../base/i18n";
import { building } from "../../model/tables/client";
import { announce } from "../../base/ui/announce";
import { Poster } from "../../widgets/exercise/Poster";

/** Shown instead of the board until there is a position, with the progress of the table build. */
export function BoardPlaceholder({ failed }: { failed: boolean }): VNode {
  const progress = failed ? undefined : building.value;
  useEffect(() => {
    if (progress) announce(t("endgames-building"));
  }, [progress === undefined]);
  if (failed) return <Poster icon="globe" headline={t("endgames-not-loaded")} />;
  return (
    <div class="board-placeholder drill-placeholder">
      {progress ? (
        <label>
          {t("endgames-building")}
          <progress value={progress.done} max={progress.total} />
          <small>{t("endgames-building-once")}</small>
        </label>
      ) : (
        <p class="muted">{t("loading")}</p>
      )}
    </div>
  );
}
