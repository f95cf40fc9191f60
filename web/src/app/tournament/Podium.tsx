import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Icon } from "../../base/ui/Icon";
import { pointsText } from "../../model/online/words";
import type { TournamentView } from "../../model/server/protocol";

/** Players who tie share a step. */
export function Podium({ view }: { view: TournamentView }): VNode | null {
  const steps = [1, 2, 3]
    .map((rank) => ({
      rank,
      rows: view.standings.filter((row) => row.rank === rank && row.points > 0),
    }))
    .filter(({ rows }) => rows.length > 0);
  if (steps.length === 0) return null;
  return (
    <ol class="podium card" aria-label={t("tournament-podium")}>
      {steps.map(({ rank, rows }) => (
        <li key={rank} data-rank={rank}>
          {rank === 1 && <Icon name="crown" />}
          {rows.map((row) => (
            <strong key={row.player}>{row.name}</strong>
          ))}
          <div>
            <b>{rank}</b>
            <small>{t("tournament-points", { points: pointsText(rows[0]?.points ?? 0) })}</small>
          </div>
        </li>
      ))}
    </ol>
  );
}
