import type { VNode } from "preact";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { useAsync } from "../../base/ui/useAsync";
import type { Search } from "../../model/library";
import { MY_GAMES } from "../../model/library/collection";
import { myGames } from "../../model/library/myGames";
import type { Found } from "../../model/library/queries";
import { keyOf, type Row } from "../../model/library/rows";
import { collectionName } from "../../model/library/words";
import { GameRow, joined } from "../../widgets/library/GameRow";
import { openingNames } from "./openings";

interface Props {
  search: Search;
  rows: Found["rows"];
  ticked: string[];
  onTick: (ticked: string[]) => void;
}

/** The game on the analysis board, at the position that was searched for. */
function hrefOf({ collection, number, variant }: Row, { filter }: Search): string {
  const own = collection === MY_GAMES.id && myGames.value?.[number - 1]?.href;
  const href = own || pageUrl("analysis", { collection, game: String(number) });
  const reach = filter.reaching?.[0]?.find((position) => position.variant === variant)?.fen;
  return reach ? `${href}&${new URLSearchParams({ reach }).toString()}` : href;
}

export function GameList({ search, rows, ticked, onTick }: Props): VNode {
  const { value: openings } = useAsync(() => openingNames(rows), [rows]);
  const { collections } = search;
  const more = (row: Row): string => {
    const from = collections.length > 1 && collections.find(({ id }) => id === row.collection);
    return joined([
      from && collectionName(from),
      row.variant && t(`variant-${row.variant}`),
      row.variant && t("analysis-plies", { count: row.plies }),
      row.notes > 0 && row.collection !== MY_GAMES.id && t("library-has-notes"),
      openings?.get(keyOf(row)),
    ]);
  };
  return (
    <ol class="library-games">
      {/* Rows are keyed by their place, so that the next answer reuses their elements. */}
      {rows.map((row, place) => {
        const key = keyOf(row);
        const toggle = (): void =>
          onTick(ticked.includes(key) ? ticked.filter((it) => it !== key) : [...ticked, key]);
        return (
          <li key={place} data-spare={row.spare || undefined}>
            <label>
              <input
                type="checkbox"
                aria-label={t("library-tick", { number: row.number })}
                checked={ticked.includes(key)}
                onChange={toggle}
              />
            </label>
            <a href={hrefOf(row, search)}>
              <GameRow row={row} more={more(row)} />
              {row.spare && <span class="chip">{t("library-duplicate")}</span>}
              <span class="row-number">{row.number}</span>
            </a>
          </li>
        );
      })}
    </ol>
  );
}
