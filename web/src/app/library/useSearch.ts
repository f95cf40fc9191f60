import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce } from "../../base/ui/announce";
import { inputsOf, searchGames } from "../../model/library";
import { type Collection, MY_GAMES } from "../../model/library/collection";
import { SORTS } from "../../model/library/search";
import { PAGE_SIZE } from "../../model/library/paging";
import { describeRange } from "../../model/library/words";
import { fields, setFields } from "./address";
import { filterOf, oneOf } from "./filter";
import type { Answer } from "./Results";

interface SearchState {
  /** The latest answer about these collections. It stays while the next is awaited. */
  answer: Answer | undefined;
  failed: boolean;
  busy: boolean;
  retry: () => void;
}

/** Searches `collections` as the address says. */
export function useSearch(collections: Collection[]): SearchState {
  const asked = fields.value;
  const [tries, setTries] = useState(0);
  const inputs = [asked, tries, ...inputsOf(collections)];
  const [last, setLast] = useState<{ inputs: unknown[]; answer?: Answer }>();
  // One search runs at a time, so that quick typing does not queue one for each letter.
  const running = useRef<Promise<unknown>>(Promise.resolve());
  // A layout effect lets the worker start while the page is still drawing what was typed.
  useLayoutEffect(() => {
    let isCurrent = true;
    const run = async (): Promise<void> => {
      if (!isCurrent) return;
      const sort =
        oneOf(SORTS, asked.sort) ?? (collections.includes(MY_GAMES) ? "newest" : "number");
      const search = { collections, filter: filterOf(asked), sort };
      const page = Number(/^[1-9]\d{0,6}$/.exec(asked.page) ?? 1);
      const first = (page - 1) * PAGE_SIZE;
      const found = await searchGames(search, first, first + PAGE_SIZE);
      if (!isCurrent) return;
      if (page > 1 && found.rows.length === 0) return setFields({});
      setLast({ inputs, answer: { search, page, found } });
      if (last && last.inputs[0] !== asked) announce(describeRange(first, found.total));
    };
    running.current = running.current.then(run).catch(() => isCurrent && setLast({ inputs }));
    return () => (isCurrent = false);
  }, inputs);
  const ids = (list: Collection[] = []): string => list.map(({ id }) => id).join();
  const isLatest =
    last?.inputs.length === inputs.length && inputs.every((it, at) => it === last.inputs[at]);
  return {
    answer: ids(last?.answer?.search.collections) === ids(collections) ? last?.answer : undefined,
    failed: isLatest && !last.answer,
    busy: !isLatest,
    retry: () => setTries(tries + 1),
  };
}
