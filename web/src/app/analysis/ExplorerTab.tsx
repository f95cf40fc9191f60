import type { VNode } from "preact";
import type { Continuation } from "../../generated/pdn";
import { t } from "../../base/i18n";
import { reader } from "../../model/records";
import { percent } from "../../base/ui/percent";
import { Button } from "../../base/ui/Button";
import { useAsync } from "../../base/ui/useAsync";
import { BookMoves } from "./BookMoves";
import { currentFile } from "./currentFile";
import { listGamesWithPosition } from "./gameQuery";
import type { StudyView } from "./useStudyView";

/** A segment of the results bar below this percentage is too narrow for a label. */
const MIN_LABELLED_PERCENT = 15;

/**
 * The moves that the open file has in the position on the board, and how they scored. Where it has
 * none, the opening book's moves.
 */
export function ExplorerTab({ view, onOpen }: { view: StudyView; onOpen: () => void }): VNode {
  const file = currentFile.value;
  const { variant, fen } = view.game.position;
  const { value: stats } = useAsync(
    async () => file && reader.call((calls) => calls.explore(file.source.id, { variant, fen })),
    [file, variant, fen],
  );
  if (!file) {
    return (
      <div class="tab-body explorer">
        <BookMoves view={view} />
        <p class="empty">{t("analysis-explorer-empty")}</p>
        <Button icon="folder" label={t("analysis-open-file")} onClick={onOpen} />
      </div>
    );
  }
  return (
    <div class="tab-body explorer">
      {stats?.games === 0 && <p class="empty">{t("analysis-explorer-none")}</p>}
      {stats?.games === 0 && <BookMoves view={view} />}
      {stats && stats.moves.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>{t("analysis-explorer-move")}</th>
              <th>{t("analysis-explorer-games")}</th>
              <th>{t("analysis-explorer-results")}</th>
            </tr>
          </thead>
          <tbody>
            {stats.moves.map((row) => (
              // The whole row is clickable. The button is for keyboard users; its click bubbles
              // here.
              <tr key={row.move} onClick={() => view.previewMove(row.move)}>
                <td>
                  <button type="button">{row.move}</button>
                </td>
                <td>{t("analysis-count", { count: row.games })}</td>
                <td>
                  <Results {...row} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {stats && stats.games > 0 && (
        <Button
          label={t("analysis-explorer-list", { count: stats.games })}
          onClick={listGamesWithPosition}
        />
      )}
    </div>
  );
}

function Results({ white, draws, black }: Continuation): VNode {
  const decided = white + draws + black;
  if (decided === 0) return <span class="muted">{t("analysis-no-result")}</span>;
  const words = t("analysis-explorer-tally", { white, draws, black });
  return (
    <span class="results" role="img" aria-label={words} title={words}>
      {Object.entries({ white, draws, black }).map(([name, count]) => (
        <span key={name} class={`score-${name}`} style={{ flexGrow: count }}>
          {percent(count / decided) >= MIN_LABELLED_PERCENT && `${percent(count / decided)}%`}
        </span>
      ))}
    </span>
  );
}
