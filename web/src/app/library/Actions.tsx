import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Confirm } from "../../base/ui/Dialog";
import { download } from "../../base/ui/download";
import { exportGames, gameNumbers, type Search } from "../../model/library";
import { MY_GAMES } from "../../model/library/collection";
import { removeGames } from "../../model/library/collections";
import type { Found } from "../../model/library/queries";
import { problem, report } from "./status";
import { ProgressCard } from "./Notices";

interface Props {
  search: Search;
  found: Found;
  /** The games that are ticked, by `keyOf`. */
  ticked: string[];
  onUntick: () => void;
}

/** Exports or removes the games that are ticked or, if none is, all that were found. */
export function Actions({ search, found, ticked, onUntick }: Props): VNode {
  const [removing, setRemoving] = useState<"rows" | "spare">();
  const [share, setShare] = useState<number>();
  const exporting = useRef<{ cancelled: boolean }>(undefined);
  const selection = ticked.length > 0 ? { ...search, filter: { among: ticked } } : search;
  const count = ticked.length || found.total;
  // The player's own games are deleted on the home page, with all that follows from that.
  const removable = ticked.filter((key) => !key.startsWith(`${MY_GAMES.id}/`)).length;

  const onExport = async (): Promise<void> => {
    if (exporting.current) return;
    const running = (exporting.current = { cancelled: false });
    try {
      const pdn = await exportGames(selection, (written, total) => {
        setShare(written / total);
        return !running.cancelled;
      });
      if (pdn && !running.cancelled) download(pdn, "pdn");
    } catch {
      problem.value = t("library-read-failed");
    }
    exporting.current = undefined;
    setShare(undefined);
  };
  const toRemove = removing === "spare" ? found.spare : removable;
  const onRemove = (which: "rows" | "spare"): void => {
    const numbers = gameNumbers(which === "spare" ? search : selection, which);
    void report(
      numbers.then(removeGames).then(onUntick),
      t("library-removed", { count: toRemove }),
    );
  };
  return (
    <>
      <div class="button-row library-actions">
        {count > 0 && (
          <Button
            icon="download"
            label={t(ticked.length > 0 ? "library-export-ticked" : "library-export", { count })}
            disabled={share !== undefined}
            onClick={() => void onExport()}
          />
        )}
        {removable > 0 && (
          <Button
            icon="trash"
            label={t("library-remove", { count: removable })}
            onClick={() => setRemoving("rows")}
          />
        )}
        {ticked.length > 0 && <Button label={t("library-untick")} onClick={onUntick} />}
        {ticked.length === 0 && found.spare > 0 && (
          <Button
            icon="trash"
            label={t("library-remove-duplicates", { count: found.spare })}
            onClick={() => setRemoving("spare")}
          />
        )}
      </div>
      {share !== undefined && (
        <ProgressCard
          text={t("library-exporting")}
          share={share}
          onCancel={() => exporting.current && (exporting.current.cancelled = true)}
        />
      )}
      {removing && (
        <Confirm
          question={t("library-remove-question", { count: toRemove })}
          yes={t("library-remove-yes")}
          onYes={() => onRemove(removing)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </>
  );
}
