import type { VNode } from "preact";
import type { Continuation } from "../../generated/pdn";
import { t } from "../../base/i18n";
import { reader } from "../../model/records";
import { percent } from "../../base/ui/percent";
import { Button } from "../../base/ui/Button";
import { useAsync } from "../../base/ui/useAsync";
import { library } from "./library";
import { listGamesWithPosition } from "./listing";
import { NoFile } from "./NoFile";
import type { View } from "./view";

/** A share of the bar that is narrower than this has no room for its figure. */
const LABELLED_FROM = 15;

/** The moves that the open file has in the position on the board, and how they scored. */
export function Explorer({ view, onOpen }: { view: View; onOpen: () => void }): VNode {
  const file = library.value;
  const { variant, fen } = view.game.position;
  const { value: found } = useAsync(
    async () => file && reader.call((calls) => calls.explore(file.source.id, { variant, fen })),
    [file, variant, fen],
  );
  if (!file) return <NoFile text={t("analysis-explorer-empty")} onOpen={onOpen} />;
  return (
    <div class="tab-body explorer">
      {found?.games === 0 && <p class="empty">{t("analysis-explorer-none")}</p>}
      {found && found.moves.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>{t("analysis-explorer-move")}</th>
              <th>{t("analysis-explorer-games")}</th>
              <th>{t("analysis-explorer-results")}</th>
            </tr>
          </thead>
          <tbody>
            {found.moves.map((row) => (
              // The button is for the keyboard. Its click, like any on the row, ends up here.
              <tr key={row.move} onClick={() => view.look(row.move)}>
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
      {found && found.games > 0 && (
        <Button
          label={t("analysis-explorer-list", { count: found.games })}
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
          {percent(count / decided) >= LABELLED_FROM && `${percent(count / decided)}%`}
        </span>
      ))}
    </span>
  );
}
