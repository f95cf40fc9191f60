import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { useAsync } from "../../base/ui/useAsync";
import { inputsOf, searchGames } from "../../model/library";
import { type Collection, MY_GAMES } from "../../model/library/collection";
import { currentCollection, currentSide } from "../../model/library/current";
import type { Found } from "../../model/library/queries";
import { PAGE_SIZE } from "../../model/library/paging";
import { describeRange } from "../../model/library/words";
import { EncodingMenu } from "../../widgets/library/EncodingMenu";
import { GameRow } from "../../widgets/library/GameRow";
import { Pager } from "../../widgets/library/Pager";
import { CurrentCollection } from "./CurrentCollection";
import { ALL_GAMES, type FilterName, gameQuery, updateGameQuery, toggleFilter } from "./gameQuery";
import { openGame, reread } from "./open";
import { showTab } from "./tabs";
import type { StudyView } from "./useStudyView";

interface Props {
  view: StudyView;
  onOpen: () => void;
}

/** The games of the current collection. */
export function GamesTab({ view, onOpen }: Props): VNode {
  const [collection, side, query] = [currentCollection.value, currentSide.value, gameQuery.value];
  const { words, only } = query;
  const { variant, fen } = view.game.position;
  const position = only.includes("position") ? { variant, fen } : undefined;
  const page = position && (query.pageFen ?? fen) !== fen ? 1 : query.page;
  const first = (page - 1) * PAGE_SIZE;
  const collections = collection ? [collection] : [];
  const { value, failed } = useAsync(async () => {
    if (!collection) return undefined;
    const [faulty, edited] = [only.includes("faulty"), only.includes("edited")];
    const filter = { words, side, faulty, edited, reaching: position && [[position]] };
    const sort = collection === MY_GAMES ? "newest" : "number";
    const found = await searchGames({ collections, filter, sort }, first, first + PAGE_SIZE);
    return { ...found, query, id: collection.id };
  }, [query, side, position?.variant, position?.fen, ...inputsOf(collections)]);
  // A row of the last collection would open the wrong game.
  const found = value?.id === collection?.id ? value : undefined;
  const total = found?.total ?? 0;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollTo({ top: 0 });
    if (found && found.query !== ALL_GAMES) announce(describeRange(first, total));
  }, [found?.query]);
  // The URL may name a page past the end of the list. If so, go back to the first page.
  useEffect(() => {
    if (found?.query === query && found.rows.length === 0 && page > 1) updateGameQuery({});
  }, [found]);
  const inLibrary = { collection: collection?.id ?? "all", variant, fen };
  return (
    <div ref={box} class="tab-body file-games">
      <div class="file-head">
        <CurrentCollection none={t("library-choose")} />
        {found && !side && (
          <span class="muted">{t("analysis-games", { count: found.counts.games })}</span>
        )}
        <Button
          look="icon"
          icon="search"
          label={t("library-find-position")}
          href={pageUrl("library", inLibrary)}
        />
      </div>
      {!collection && <Button icon="folder" label={t("analysis-open-file")} onClick={onOpen} />}
      {!collection && <p class="empty">{t("analysis-games-empty")}</p>}
      {collection && <Search collection={collection} counts={found?.counts} />}
      <ol>
        {found?.rows.map((row) => (
          <li key={row.number}>
            <button
              type="button"
              aria-current={isOnBoard(view, collection, row.number) || undefined}
              onClick={() => {
                openGame(row.number, position?.fen);
                showTab("moves");
              }}
            >
              <span class="row-number">{row.number}</span>
              <GameRow row={row} />
            </button>
          </li>
        ))}
      </ol>
      {failed && <p class="empty">{t("library-read-failed")}</p>}
      {found?.total === 0 && (
        <p class="empty">
          {collection === MY_GAMES && found.counts.games === 0
            ? t("library-mine-empty")
            : describeRange(0, 0)}
        </p>
      )}
      {total > 0 && (
        <Pager
          kind="page"
          label={describeRange(first, total)}
          page={page}
          pages={Math.ceil(total / PAGE_SIZE)}
          onChange={(to) => updateGameQuery({ page: to, pageFen: fen })}
        />
      )}
    </div>
  );
}

function isOnBoard(
  { study }: StudyView,
  collection: Collection | undefined,
  number: number,
): boolean {
  return study.origin?.file === collection?.digest && study.origin?.number === number;
}

function Search(props: { collection: Collection; counts: Found["counts"] | undefined }): VNode {
  const { collection } = props;
  const { faulty = 0, edited = 0 } = props.counts ?? {};
  const { words, only } = gameQuery.value;
  const filter = (name: FilterName, label: string, offered: boolean): VNode | false =>
    (offered || only.includes(name)) && (
      <Button label={label} pressed={only.includes(name)} onClick={() => toggleFilter(name)} />
    );
  return (
    <>
      <EncodingMenu
        collection={collection}
        onChange={(encoding) => void reread(collection, { encoding })}
      />
      <input
        type="search"
        aria-label={t("analysis-search")}
        placeholder={t("analysis-search")}
        value={words}
        onInput={(event) => updateGameQuery({ words: event.currentTarget.value })}
      />
      <div class="button-row">
        {filter("position", t("analysis-only-reaching"), true)}
        {filter("faulty", t("analysis-only-faulty", { count: faulty }), faulty > 0)}
        {filter("edited", t("analysis-only-edited", { count: edited }), edited > 0)}
      </div>
    </>
  );
}
