import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { explore, inputsOf } from "../../model/library";
import { currentCollection, currentSide } from "../../model/library/current";
import type { Continuation } from "../../model/library/queries";
import { percent } from "../../base/ui/percent";
import { Button } from "../../base/ui/Button";
import { useAsync } from "../../base/ui/useAsync";
import { BookMoves } from "./BookMoves";
import { CurrentCollection } from "./CurrentCollection";
import { listGamesWithPosition } from "./gameQuery";
import type { StudyView } from "./useStudyView";

/** A segment of the results bar below this percentage is too narrow for a label. */
const MIN_LABELLED_PERCENT = 15;

/**
 * The moves that the current collection has in the position on the board, and how they scored.
 * Where it has none, the opening book's moves.
 */
export function ExplorerTab({ view, onOpen }: { view: StudyView; onOpen: () => void }): VNode {
  const [collection, side] = [currentCollection.value, currentSide.value];
  const { variant, fen } = view.game.position;
  const { value, failed } = useAsync(
    async () => collection && explore(collection, { variant, fen }, side),
    [side, variant, fen, ...inputsOf(collection ? [collection] : [])],
  );
  const stats = collection && value;
  // The menu keeps its place in the tree, and so the focus, whatever is chosen in it.
  return (
    <div class="tab-body explorer">
      {failed && <p class="empty">{t("library-read-failed")}</p>}
      {stats?.games === 0 && <p class="empty">{t("analysis-explorer-none")}</p>}
      {(!collection || stats?.games === 0) && <BookMoves view={view} />}
      {!collection && <p class="empty">{t("analysis-explorer-empty")}</p>}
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
      <CurrentCollection none={t("analysis-book-only")} />
      {!collection && <Button icon="folder" label={t("analysis-open-file")} onClick={onOpen} />}
    </div>
  );
}

function Results({ white, draw: draws, black }: Continuation): VNode {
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
