import { pageUrl } from "../../base/address/pages";

/** One sitting takes this many lines at most. The rest stay due. */
export const SITTING_LINES = 20;

export const ID_SEPARATOR = ".";

/** The address at which these lines are practised. */
export function trainUrl(ids: string[]): string {
  return pageUrl("openings", { train: ids.slice(0, SITTING_LINES).join(ID_SEPARATOR) });
}
