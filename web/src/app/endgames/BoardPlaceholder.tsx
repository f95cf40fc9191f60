import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../base/i18n";
import { building } from "../../model/tables/client";
import { announce } from "../../base/ui/announce";

/** Shown instead of the board until there is a position, with the progress of the table build. */
export function BoardPlaceholder({ failed }: { failed: boolean }): VNode {
  const progress = failed ? undefined : building.value;
  useEffect(() => {
    if (progress) announce(t("endgames-building"));
  }, [progress === undefined]);
  return (
    <div class="game-placeholder drill-placeholder">
      {!progress && !failed && <p class="muted">{t("loading")}</p>}
      {progress && (
        <label>
          {t("endgames-building")}
          <progress value={progress.done} max={progress.total} />
          <small>{t("endgames-building-once")}</small>
        </label>
      )}
    </div>
  );
}
