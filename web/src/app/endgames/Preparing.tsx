import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../base/i18n";
import { building } from "../../model/tables/client";
import { announce } from "../../base/ui/announce";

/** What stands in the board's place until there is a position. */
export function Preparing({ failed }: { failed: boolean }): VNode {
  const progress = failed ? undefined : building.value;
  useEffect(() => {
    if (progress) announce(t("endgames-building"));
  }, [progress === undefined]);
  return (
    <div class="game-placeholder drill-preparing">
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
