import "./html.css";
import { h, type VNode } from "preact";

interface Props {
  tag?: string;
  /** From the guide's own files, compiled with the site. Nothing that a visitor wrote comes here. */
  html: string;
  class?: string | undefined;
  id?: string;
}

export function Html({ tag = "span", html, ...attributes }: Props): VNode {
  return h(tag, { ...attributes, dangerouslySetInnerHTML: { __html: html } }) as VNode;
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" };

export function plainText(html: string): string {
  return html.replaceAll(/<[^>]*>|&(#?\w+);/g, (_, name: string) => ENTITIES[name] ?? "");
}
