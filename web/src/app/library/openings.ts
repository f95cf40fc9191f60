// The names of the openings, for the search and for the rows of the list.
import { FALLBACK_LANGUAGE, language, t } from "../../base/i18n";
import { keyOf, type Row } from "../../model/library/rows";
import {
  indexOpenings,
  type Opening,
  type OpeningIndex,
  OPENINGS,
} from "../../model/openings/names";
import { layoutOf, routesOf, type Variant, VARIANTS } from "../../model/rules";
import { openingId } from "./filter";
import type { Option } from "./Select";

function nameOf({ names }: Opening): string {
  return names[language()] || names[FALLBACK_LANGUAGE] || "";
}

/** By variant, and in the order of their names. */
export function openingOptions(only: Variant | undefined): [string, Option[]][] {
  const groups = (only ? [only] : VARIANTS).map((variant): [string, Option[]] => [
    t(`variant-${variant}`),
    OPENINGS.filter((it) => it.variant === variant)
      .map((it): Option => [openingId(it), nameOf(it)])
      .toSorted(([, a], [, b]) => a.localeCompare(b, language())),
  ]);
  return groups.filter(([, options]) => options.length > 0);
}

const indexes = new Map<Variant, Promise<OpeningIndex>>();

/** The name of each game's opening, by `keyOf`. */
export async function openingNames(rows: Row[]): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  for (const row of rows) {
    const { variant, opening } = row;
    if (!variant || !opening) continue;
    if (!indexes.has(variant)) indexes.set(variant, indexOpenings(variant));
    const index = await indexes.get(variant);
    if (!index?.size) continue;
    const routes = routesOf({ variant, fen: layoutOf(variant).start, moves: opening.split(" ") });
    const found = index.get(routes.findLast(({ after }) => index.has(after))?.after);
    if (found) names.set(keyOf(row), nameOf(found));
  }
  return names;
}
