import { pageQuery } from "../../base/address/pages";
import { replaceAddress } from "../../base/address/replaceAddress";
import { attemptId } from "../../model/puzzles/attempts";
import type { Bookmark } from "./useAttempt";

/**
 * Puts the attempt's id in the URL, so that a reload, Back or a change of language returns to it.
 * The daily puzzle needs no id, because the date determines it.
 */
export const IN_ADDRESS: Bookmark = {
  has: (task) => task.source === "daily" || pageQuery().get("attempt") === attemptId(task),
  save(task) {
    if (IN_ADDRESS.has(task)) return;
    const query = pageQuery();
    query.set("attempt", attemptId(task));
    replaceAddress(`?${query.toString()}`);
  },
};
