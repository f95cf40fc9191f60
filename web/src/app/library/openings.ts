// The names of the openings, for the search and for the rows of the list.
import { language, t } from "../../base/i18n";
import type { Option } from "../../base/ui/Choice";
import { keyOf, type Row } from "../../model/library/rows";
import { indexOpenings, openingName, OPENINGS } from "../../model/openings/names";
import { layoutOf, routesOf, type Variant, VARIANTS } from "../../model/rules";
import { openingId } from "./filter";

/** By variant, and in the order of their names. */
export function openingOptions(
  only: Variant | undefined,
): { label: string; options: Option<string>[] }[] {
  const groups = (only ? [only] : VARIANTS).map((variant) => ({
    label: t(`variant-${variant}`),
    options: OPENINGS.filter((it) => it.variant === variant)
      .map((it) => ({ value: openingId(it), label: openingName(it) }))
      .toSorted((a, b) => a.label.localeCompare(b.label, language())),
  }));
  return groups.filter(({ options }) => options.length > 0);
}

/** The name of each game's opening, by `keyOf`. */
export async function openingNames(rows: Row[]): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  for (const row of rows) {
    const { variant, opening } = row;
    if (!variant || !opening) continue;
    const index = await indexOpenings(variant);
    if (index.size === 0) continue;
    const routes = routesOf({ variant, fen: layoutOf(variant).start, moves: opening.split(" ") });
    const found = index.get(routes.findLast(({ after }) => index.has(after))?.after);
    if (found) names.set(keyOf(row), openingName(found));
  }
  return names;
}
