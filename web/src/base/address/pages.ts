// The pages of the site, and their addresses.
import { type Language, language } from "../i18n";
import { HAS_SERVER } from "./hasServer";
import { ROOT } from "./root";

const ALL_PAGES = [
  "home",
  "play",
  "review",
  "analysis",
  "guide",
  "lessons",
  "endgames",
  "puzzles",
  "game",
  "404",
] as const;

export type PageName = (typeof ALL_PAGES)[number];

export const PAGE_NAMES = ALL_PAGES.filter((name) => HAS_SERVER || name !== "game");

export function pagePath(name: PageName, to: Language = language()): string {
  // A static host would redirect to the folder, and some drop the query on the way.
  const slash = HAS_SERVER || import.meta.env.SSR ? "" : "/";
  return `${ROOT}${to}/${name === "home" ? "" : name + slash}`;
}

/** The address of a page, with a query. */
export function pageUrl(name: PageName, query: Record<string, string>): string {
  return `${pagePath(name)}?${new URLSearchParams(query).toString()}`;
}

/** The query of the page being shown. It is empty while the site is being built. */
export function pageQuery(): URLSearchParams {
  return new URLSearchParams(import.meta.env.SSR ? "" : location.search);
}
