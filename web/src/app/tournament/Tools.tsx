import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Dialog } from "../../base/ui/Dialog";
import { download } from "../../base/ui/download";
import { ApiError, tournamentPath } from "../../model/server/api";
import { getTournamentPdn } from "../../model/tournaments/api";
import { standingsCsv } from "./csv";
import { PublicLink } from "./Invitation";
import type { TournamentProps } from "./session";

/** Showing the tournament to others, and taking its results away. */
export function Tools({ session, view }: TournamentProps): VNode {
  const [isSharing, setSharing] = useState(false);
  const savePdn = async (): Promise<unknown> => {
    const file = await getTournamentPdn(view.id);
    return file instanceof ApiError ? file : download(file, "pdn");
  };
  const saveCsv = (): void => download(new Blob([standingsCsv(view)], { type: "text/csv" }), "csv");
  return (
    <div class="button-row tournament-tools">
      <Button icon="table" label={t("tournament-wall")} href={`${tournamentPath(view.id)}?wall`} />
      <Button icon="link" label={t("tournament-share")} onClick={() => setSharing(true)} />
      {view.round > 0 && (
        <>
          <Button
            icon="download"
            label={t("tournament-pdn")}
            onClick={() => void session.send(savePdn)}
          />
          <Button icon="download" label={t("tournament-csv")} onClick={saveCsv} />
          <Button icon="list" label={t("tournament-print")} onClick={() => print()} />
        </>
      )}
      {isSharing && (
        <Dialog title={t("tournament-link")} onClose={() => setSharing(false)}>
          <PublicLink view={view} />
        </Dialog>
      )}
    </div>
  );
}
