// The pages of the site, and their addresses.
import { type Language, language } from "../i18n";
import { HAS_SERVER } from "./hasServer";
import { ROOT } from "./root";

/**
 * The overview, then the detailed pages in reading order. `guide-rules` is at `guide/rules`. A page
 * that is named after a variant has that variant's rules.
 */
export const GUIDE_PAGES = [
  "guide",
  "guide-rules",
  "guide-course",
  "guide-strategy",
  "guide-mistakes",
  "guide-variants",
  "guide-pool",
  "guide-italian",
  "guide-spanish",
  "guide-czech",
  "guide-notation",
] as const;

export type GuidePage = (typeof GUIDE_PAGES)[number];

const ALL_PAGES = [
  "home",
  "play",
  "review",
  "analysis",
  "library",
  ...GUIDE_PAGES,
  "lessons",
  "openings",
  "endgames",
  "puzzles",
  "daily",
  "run",
  "progress",
  "print",
  "tournaments",
  "tournament",
  "game",
  "404",
] as const;

export type PageName = (typeof ALL_PAGES)[number];

/** A game or a tournament has one address, which the server answers in the visitor's language. */
export function isSharedByLink(name: PageName): boolean {
  return name === "game" || name === "tournament";
}

export const PAGE_NAMES = ALL_PAGES.filter(
  (name) => HAS_SERVER || !(isSharedByLink(name) || name === "tournaments"),
);

/** The home page with this fragment opens with its choices in view. */
export const SETUP_HASH = "#setup";

export function isGuidePage(name: PageName): name is GuidePage {
  return name.startsWith("guide");
}

/** Where a page is, within its language's folder. */
export function pageFolder(name: PageName): string {
  return name === "home" ? "" : name.replace("guide-", "guide/");
}

export function pagePath(name: PageName, to: Language = language()): string {
  // A static host would redirect to the folder, and some drop the query on the way.
  const slash = HAS_SERVER || import.meta.env.SSR ? "" : "/";
  return `${ROOT}${to}/${name === "home" ? "" : pageFolder(name) + slash}`;
}

/** The address of a page, with a query. */
export function pageUrl(name: PageName, query: Record<string, string>): string {
  return `${pagePath(name)}?${new URLSearchParams(query).toString()}`;
}

/** The query of the page being shown. It is empty while the site is being built. */
export function pageQuery(): URLSearchParams {
  return new URLSearchParams(import.meta.env.SSR ? "" : location.search);
}
