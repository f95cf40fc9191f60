import type { VNode } from "preact";
import { isGuidePage, type PageName } from "../../base/address/pages";

/** What a page's `page.tsx` exports. Its title is the message `page-NAME-title`. */
export interface PageModule {
  /** Rendered to HTML when the site is built, and again in the browser. */
  Page: () => VNode;
  /** Fetches whatever `Page` needs in the current language. One module may serve several names. */
  prepare?: (name: PageName) => Promise<void>;
  /** The source files that `prepare` imports, so that the HTML can preload them. */
  lazySources?: () => string[];
  /** More elements for the `<head>`. */
  Head?: () => VNode | null;
}

/** The pages whose folder under `app/` differs from their name. */
const FOLDERS: Partial<Record<PageName, string>> = { game: "online", "404": "missing" };

const modules = import.meta.glob<PageModule>("/src/app/*/page.tsx");

export function pageSourceFolder(name: PageName): string {
  return isGuidePage(name) ? "guide" : (FOLDERS[name] ?? name);
}

export function pageSource(name: PageName): string {
  return `src/app/${pageSourceFolder(name)}/page.tsx`;
}

export async function loadPage(name: PageName): Promise<PageModule> {
  const page = await modules[`/${pageSource(name)}`]?.();
  if (!page) throw new Error(`${pageSource(name)} is missing`);
  await page.prepare?.(name);
  return page;
}
