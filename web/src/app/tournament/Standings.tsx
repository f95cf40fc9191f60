import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { pointsText } from "../../model/online/words";
import { PlayerDialog } from "./PlayerDialog";
import type { TournamentProps } from "./session";

export function Standings(props: TournamentProps): VNode {
  const { session, view } = props;
  const [editing, setEditing] = useState<number>();
  const { player: own, organiser } = session.place.value ?? {};
  const hasBegun = view.round > 0;
  const tieBreaks = hasBegun ? view.tie_breaks : [];
  const edited = view.standings.find(({ player }) => player === editing);
  if (view.standings.length === 0) return <p class="empty">{t("standings-empty")}</p>;
  return (
    <>
      <table class="standings">
        <thead>
          <tr>
            <th scope="col">{hasBegun ? t("standings-rank") : t("standings-number")}</th>
            <th scope="col">{t("standings-player")}</th>
            {hasBegun && <th scope="col">{t("standings-points")}</th>}
            {tieBreaks.map((name) => (
              <th key={name} scope="col">
                <abbr title={t(`tie-break-${name}`)}>{t(`tie-break-${name}-short`)}</abbr>
              </th>
            ))}
            {organiser && <td class="edit" />}
          </tr>
        </thead>
        <tbody>
          {view.standings.map((row, index) => (
            <tr key={row.player} aria-current={row.player === own?.number || undefined}>
              <td>{hasBegun ? (row.rank ?? "–") : index + 1}</td>
              <th scope="row">
                <bdi>{row.name}</bdi>{" "}
                {row.attendance !== "present" && (
                  <span class="chip">{t(`attendance-${row.attendance}`)}</span>
                )}
              </th>
              {hasBegun && <td class="points">{pointsText(row.points)}</td>}
              {tieBreaks.map((name, place) => (
                <td key={name} class="muted">
                  {row.tie_breaks[place]}
                </td>
              ))}
              {organiser && (
                <td class="edit">
                  <Button
                    look="icon"
                    icon="edit"
                    label={t("organiser-edit", { name: row.name })}
                    onClick={() => setEditing(row.player)}
                  />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {hasBegun && (
        <div class="table-notes">
          <p>{t(view.system === "swiss" ? "standings-scoring-swiss" : "standings-scoring")}</p>
          <ol>
            {tieBreaks.map((name) => (
              <li key={name}>{t(`tie-break-${name}-about`)}</li>
            ))}
          </ol>
        </div>
      )}
      {edited && <PlayerDialog {...props} row={edited} onClose={() => setEditing(undefined)} />}
    </>
  );
}
