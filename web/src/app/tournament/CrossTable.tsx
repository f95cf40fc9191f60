import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { pointsText } from "../../model/online/words";
import { type Color, COLORS, opponent } from "../../model/rules";
import { gamePath } from "../../model/server/api";
import type { PairingView, TournamentView } from "../../model/server/protocol";
import { playersByNumber, pointsOf } from "./pairings";

interface Entry {
  pairing: PairingView;
  side: Color;
}

/** Each player's pairings, oldest first. */
function entriesByPlayer({ rounds }: TournamentView): Map<number | null, Entry[]> {
  const entries = new Map<number | null, Entry[]>();
  for (const pairing of rounds.flat()) {
    for (const side of COLORS)
      entries.set(pairing[side], [...(entries.get(pairing[side]) ?? []), { pairing, side }]);
  }
  return entries;
}

/** A round robin has a column for each opponent, a Swiss one for each round, and an arena one for each game. */
export function CrossTable({ view }: { view: TournamentView }): VNode {
  const { system, standings } = view;
  const [entries, players] = [entriesByPlayer(view), playersByNumber(view)];
  const lines = new Map<number | null, number>(
    standings.map(({ player }, index) => [player, index + 1]),
  );
  const lineOfOpponent = ({ pairing, side }: Entry): number | undefined =>
    lines.get(pairing[opponent(side)]);
  const isMatrix = system === "round-robin";
  const longest = Math.max(0, ...standings.map(({ player }) => entries.get(player)?.length ?? 0));
  const length = { "round-robin": standings.length, swiss: view.round, arena: longest }[system];
  const columns = Array.from({ length }, (_, index) => index + 1);
  const columnOf = (entry: Entry, index: number): number | undefined =>
    isMatrix ? lineOfOpponent(entry) : system === "swiss" ? entry.pairing.round : index + 1;

  const cell = (entry: Entry): VNode => {
    const { pairing, side } = entry;
    const points = pointsOf(view, pairing, side);
    const other = players.get(pairing[opponent(side)])?.name;
    const content = (
      <>
        <b>{points === undefined ? "…" : pointsText(points)}</b>
        {!isMatrix && <small>{other ? `(${lineOfOpponent(entry)})` : t("tournament-bye")}</small>}
      </>
    );
    return pairing.game ? (
      <a key={pairing.board} href={gamePath(pairing.game)} title={other}>
        {content}
      </a>
    ) : (
      <span key={pairing.board} title={other}>
        {content}
      </span>
    );
  };
  return (
    <>
      <div class="cross-table" role="group" aria-label={t("tournament-tab-table")} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("standings-player")}</th>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
              <th scope="col">{t("standings-points")}</th>
            </tr>
          </thead>
          <tbody>
            {standings.map(({ player, name, points }, index) => (
              <tr key={player}>
                <th scope="row">
                  <span class="muted">{index + 1}</span> <bdi>{name}</bdi>
                </th>
                {columns.map((column) => (
                  <td key={column} class={isMatrix && column === index + 1 ? "own" : undefined}>
                    {entries
                      .get(player)
                      ?.filter((entry, place) => columnOf(entry, place) === column)
                      .map(cell)}
                  </td>
                ))}
                <td class="points">{pointsText(points)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="table-notes">{t(`cross-table-${system}`)}</p>
    </>
  );
}
