import type { VNode } from "preact";
import { type Language, language } from "./i18n";
import { ONLINE } from "./online/available";
import { ROOT } from "./root";

/** What a page's `page.tsx` exports. Its title is the message `page-NAME-title`. */
export interface PageModule {
  /** Rendered to HTML when the site is built, and again in the browser. */
  Page: () => VNode;
  /** Fetches whatever `Page` needs in the current language. */
  prepare?: () => Promise<void>;
  /** The source files that `prepare` imports, so that the HTML can ask for them early. */
  lazySources?: () => string[];
  /** More elements for the `<head>`. */
  Head?: () => VNode;
}

/** Each page, and its folder under `src/`. */
const FOLDERS = {
  home: "home",
  play: "play",
  review: "review",
  analysis: "analysis",
  guide: "guide",
  endgames: "endgames",
  puzzles: "puzzles",
  game: "online",
  "404": "missing",
} as const;

export type PageName = keyof typeof FOLDERS;

export const PAGE_NAMES = (Object.keys(FOLDERS) as PageName[]).filter(
  (name) => ONLINE || name !== "game",
);

/** The pages in the header, each labelled by the message `nav-NAME`. */
export const NAVIGATION: PageName[] = ["play", "guide", "puzzles", "endgames", "analysis"];

const modules = import.meta.glob<PageModule>("/src/*/page.tsx");

export function pageSource(name: PageName): string {
  return `src/${FOLDERS[name]}/page.tsx`;
}

export async function loadPage(name: PageName): Promise<PageModule> {
  const page = await modules[`/${pageSource(name)}`]?.();
  if (!page) throw new Error(`${pageSource(name)} is missing`);
  await page.prepare?.();
  return page;
}

export function pagePath(name: PageName, to: Language = language()): string {
  // A static host would redirect to the folder, and some drop the query on the way.
  const slash = ONLINE || import.meta.env.SSR ? "" : "/";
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
