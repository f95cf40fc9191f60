import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { PieceIcon } from "../../widgets/board/shapes";
import type { Row } from "../../generated/pdn";
import { t } from "../../base/i18n";
import { reader } from "../../model/records";
import type { Variant } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { Icon } from "../../base/ui/Icon";
import { useAsync } from "../../base/ui/useAsync";
import { closeFile, editedGames, type CurrentFile, currentFile } from "./currentFile";
import { ALL_GAMES, type FilterName, gameQuery, updateGameQuery, toggleFilter } from "./gameQuery";
import { EncodingMenu } from "./EncodingMenu";
import { NoFile } from "./NoFile";
import { openGame } from "./open";
import { Pager } from "./Pager";
import { studies } from "../../model/study/study";
import { showTab } from "./tabs";
import type { StudyView } from "./useStudyView";
import { describeEvent, describeScore, playersOf } from "../../model/records/words";
import { describeFinding } from "./words";

/** The list is paginated, so that a long file does not make a large DOM. */
const PAGE_SIZE = 50;

interface Props {
  view: StudyView;
  onOpen: () => void;
}

/** The games of the open file. */
export function FileGames({ view, onOpen }: Props): VNode {
  const file = currentFile.value;
  const query = gameQuery.value;
  const { words, only } = query;
  const { variant, fen } = view.game.position;
  const reaching = only.includes("position") ? { variant, fen } : undefined;
  const page = reaching && (query.pageFen ?? fen) !== fen ? 1 : query.page;
  const first = (page - 1) * PAGE_SIZE;
  const editedIds = [...studies.all.value].flatMap(([id, study]) => (study.edited ? id : []));
  const { value: edited } = useAsync(
    async () => file && editedGames(file),
    [file, editedIds.toSorted().join()],
  );
  const among = only.includes("edited") ? edited : undefined;
  const { value: matches } = useAsync(async () => {
    if (!file || (only.includes("edited") && !among)) return undefined;
    const filter = { words, faultyOnly: only.includes("faulty"), reaching, among };
    const { id } = file.source;
    return {
      query,
      done: file.done,
      ...(await reader.call((calls) => calls.search(id, filter, first, first + PAGE_SIZE))),
    };
  }, [file, query, reaching?.variant, reaching?.fen, among]);
  const total = matches?.total ?? 0;
  const range = total
    ? t("analysis-range", { first: first + 1, last: Math.min(first + PAGE_SIZE, total), total })
    : t("analysis-no-match");
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollTo({ top: 0 });
    // Announce the count once per search, not each time it grows while the file is read.
    if (matches && matches.query !== ALL_GAMES) announce(range);
  }, [matches?.query]);
  // The URL may name a page past the end of the list. If so, go back to the first page.
  useEffect(() => {
    if (matches?.done && matches.query === query && matches.rows.length === 0 && page > 1)
      updateGameQuery({});
  }, [matches]);
  if (!file) return <NoFile text={t("analysis-games-empty")} onOpen={onOpen} />;
  const { origin } = view.study;
  const shown = origin?.file === file.digest ? origin.number : undefined;
  const filter = (name: FilterName, label: string, offered: boolean): VNode | false =>
    (offered || only.includes(name)) && (
      <Button label={label} pressed={only.includes(name)} onClick={() => toggleFilter(name)} />
    );
  const choose = (row: Row): void => {
    openGame(row.number, reaching?.fen);
    showTab("moves");
  };
  return (
    <div ref={box} class="tab-body file-games">
      <FileHead file={file} />
      <input
        type="search"
        aria-label={t("analysis-search")}
        placeholder={t("analysis-search")}
        value={words}
        onInput={(event) => updateGameQuery({ words: event.currentTarget.value })}
      />
      <div class="button-row">
        {filter("position", t("analysis-only-reaching"), true)}
        {filter("faulty", t("analysis-only-faulty", { count: file.faulty }), file.faulty > 0)}
        {filter(
          "edited",
          t("analysis-only-edited", { count: edited?.length ?? 0 }),
          Boolean(edited?.length),
        )}
      </div>
      <ol>
        {matches?.rows.map((row) => (
          <li key={row.number}>
            <button
              type="button"
              aria-current={row.number === shown || undefined}
              onClick={() => choose(row)}
            >
              <GameRow {...row} variant={view.tree.variant} />
              {edited?.includes(row.number) && (
                <small class="row-edited">
                  <Icon name="edit" /> {t("analysis-edited")}
                </small>
              )}
            </button>
          </li>
        ))}
      </ol>
      {matches?.total === 0 && <p class="empty">{range}</p>}
      {total > 0 && (
        <Pager
          kind="page"
          label={range}
          page={page}
          pages={Math.ceil(total / PAGE_SIZE)}
          onChange={(to) => updateGameQuery({ page: to, pageFen: fen })}
        />
      )}
    </div>
  );
}

function FileHead({ file: { source, games, done, guessed } }: { file: CurrentFile }): VNode {
  const encoding = source.encoding ?? guessed;
  return (
    <>
      <div class="file-head" data-done={done}>
        <strong>{source.name || t("analysis-pasted")}</strong>
        <span class="muted">
          {t(done ? "analysis-games" : "analysis-reading", { count: games })}
        </span>
        <Button look="icon" icon="close" label={t("analysis-close-file")} onClick={closeFile} />
      </div>
      {encoding && <EncodingMenu encoding={encoding} />}
    </>
  );
}

function GameRow({ number, tags, result, fault, variant }: Row & { variant: Variant }): VNode {
  const players = playersOf(tags, variant);
  return (
    <>
      <span class="row-number">{number}</span>
      <span class="row-players">
        {players.map(({ color, name }) => (
          <span key={color}>
            <PieceIcon color={color} /> {name}{" "}
          </span>
        ))}
        {players.length === 0 && (describeEvent(tags) || t("analysis-game", { number }))}
      </span>
      <small>
        {[result && describeScore(result), players.length > 0 && describeEvent(tags)]
          .filter(Boolean)
          .join(" · ")}
      </small>
      {fault && <small class="row-fault">{describeFinding(fault)}</small>}
    </>
  );
}
