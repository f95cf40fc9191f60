import type { Standing, TournamentPush, TournamentView } from "../../model/server/protocol";

/** `changed` replaces the rows with the same key, and adds the others at the end. */
function mergeRows<Row>(rows: Row[], changed: Row[], keyOf: (row: Row) => number): Row[] {
  return [...new Map([...rows, ...changed].map((row) => [keyOf(row), row])).values()];
}

function byRank(a: Standing, b: Standing): number {
  const last = Number.MAX_SAFE_INTEGER;
  return (a.rank ?? last) - (b.rank ?? last) || b.points - a.points || a.player - b.player;
}

export function applyChanges(
  view: TournamentView,
  { summary, pairings, standings }: Extract<TournamentPush, { type: "changes" }>,
): TournamentView {
  const rounds = Array.from({ length: summary.round }, (_, index) => {
    const changed = pairings.filter(({ round }) => round === index + 1);
    return mergeRows(view.rounds[index] ?? [], changed, ({ board }) => board);
  });
  const merged = mergeRows(view.standings, standings, ({ player }) => player);
  return { ...summary, rounds, standings: merged.toSorted(byRank) };
}
