import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import * as v from "valibot";
import { pagePath } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { useTabState } from "../../base/storage/tab";
import { Button } from "../../base/ui/Button";
import { Select } from "../../base/ui/Select";
import type { Search } from "../../model/library";
import { MY_GAMES } from "../../model/library/collection";
import type { Found } from "../../model/library/queries";
import { SORTS } from "../../model/library/search";
import { PAGE_SIZE } from "../../model/library/paging";
import { describeRange } from "../../model/library/words";
import { Pager } from "../../widgets/library/Pager";
import { Actions } from "./Actions";
import { clearSearch, setFields } from "./address";
import { GameList } from "./GameList";

/** An answer, with the question that it answers. */
export interface Answer {
  search: Search;
  page: number;
  found: Found;
}

const Ticked = v.array(v.string());

export function Results({ search, page, found }: Answer): VNode {
  const [everTicked, setTicked] = useTabState("library-ticked", Ticked, []);
  const ticked = everTicked.filter((key) => {
    const [id, number] = key.split("/");
    return (
      search.collections.find((it) => it.id === id)?.removed.includes(Number(number)) === false
    );
  });
  const top = useRef<HTMLDivElement>(null);
  const { total, rows, counts } = found;
  if (counts.games === 0)
    return search.collections.includes(MY_GAMES) ? (
      <div class="library-empty card">
        <p>{t("library-mine-empty")}</p>
        <Button icon="play" label={t("library-play")} href={pagePath("home")} />
      </div>
    ) : (
      <p class="empty">{t("library-collection-empty")}</p>
    );
  const range = describeRange((page - 1) * PAGE_SIZE, total);
  const turnTo = (to: number): void => {
    setFields({ page: to > 1 ? String(to) : "" });
    top.current?.scrollIntoView({ block: "nearest" });
  };
  return (
    <>
      <div ref={top} class="library-toolbar">
        <p class="library-total">{t("library-found", { count: total })}</p>
        <Select
          name="sort"
          label={t("library-sort")}
          value={search.sort}
          options={SORTS.map((sort) => ({ value: sort, label: t(`library-sort-${sort}`) }))}
          onChange={(sort) => setFields({ sort })}
        />
        <Actions search={search} found={found} ticked={ticked} onUntick={() => setTicked([])} />
      </div>
      <GameList search={search} rows={rows} ticked={ticked} onTick={setTicked} />
      {total === 0 && (
        <div class="library-empty card">
          <p>{range}</p>
          <Button label={t("library-show-all")} onClick={clearSearch} />
        </div>
      )}
      {total > PAGE_SIZE && (
        <Pager
          kind="page"
          label={range}
          page={page}
          pages={Math.ceil(total / PAGE_SIZE)}
          onChange={turnTo}
        />
      )}
    </>
  );
}
