import "./html.css";
import { h, type VNode } from "preact";
import { type PageName, pagePath } from "../address/pages";
import { withBothSideWords, withSideWords } from "../i18n/sideWords";

interface Props {
  tag?: string;
  /** From the guide's own files, compiled with the site. Nothing that a visitor wrote comes here. */
  html: string;
  class?: string | undefined;
  id?: string;
  href?: string;
}

/** A text links to a page as `page:NAME`, because the site may be served from any folder. */
function withPagePaths(html: string): string {
  const link = /href="page:([\w-]+)/g;
  return html.replaceAll(link, (_, name: PageName) => `href="${pagePath(name)}`);
}

/** Tags stay as they are, since an anchor or a class may name a side. */
function withSetWords(html: string): string {
  const rewrite = import.meta.env.SSR ? withBothSideWords : withSideWords;
  return html.replaceAll(/<[^>]*>|[^<]+/g, (part) => (part.startsWith("<") ? part : rewrite(part)));
}

export function Html({ tag = "span", html, ...attributes }: Props): VNode {
  return h(tag, {
    ...attributes,
    dangerouslySetInnerHTML: { __html: withSetWords(withPagePaths(html)) },
  }) as VNode;
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" };

export function plainText(html: string): string {
  return withSideWords(
    html.replaceAll(/<[^>]*>|&(#?\w+);/g, (_, name: string) => ENTITIES[name] ?? ""),
  );
}
