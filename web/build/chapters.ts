// Reads the chapters of the guide and of the lessons, with English for those not yet translated.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";
import * as v from "valibot";
import type { Block } from "../src/model/content/guide.ts";
import { DiagramFields } from "./diagram.ts";
import { ENGLISH } from "./locales.ts";
import { compileChapter } from "./markdown.ts";

export function chapterNames(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".md")).toSorted();
}

/** Tells screen readers and style sheets that the text of `block` is English. */
function markedAsEnglish(block: Block): Block {
  const span = (html: string): string => `<span lang="${ENGLISH}">${html}</span>`;
  if (block.kind === "heading") return { ...block, html: span(block.html) };
  if (block.kind === "prose") {
    return { ...block, html: block.html.replace(/^<\w+/, `$& lang="${ENGLISH}"`) };
  }
  if (!("items" in block)) return block;
  const items = block.items.map(({ id, caption, notes }) => ({
    id,
    caption: span(caption),
    notes: Object.fromEntries(Object.entries(notes).map(([key, html]) => [key, span(html)])),
  }));
  return { ...block, items };
}

/** Gives each illustration its entry in the `diagrams.toml` of `folder`, if there is such a file. */
function withDiagrams(blocks: Block[], folder: string): Block[] {
  const path = `${folder}/diagrams.toml`;
  if (!existsSync(path)) return blocks;
  const diagrams = parse(readFileSync(path, "utf8"));
  return blocks.map((block) => {
    if (!("items" in block)) return block;
    const items = block.items.map((item) => {
      if (!diagrams[item.id]) throw new Error(`the diagram ${item.id} is missing from ${path}`);
      return { ...item, guideDiagram: v.parse(DiagramFields, diagrams[item.id]) };
    });
    return { ...block, items };
  });
}

/**
 * `folder` has a subfolder for each language. The chapters are in the order of their names. If
 * `only` names a file, no other is read. `rewrite` is given each chapter's Markdown.
 */
export function readChapters(
  folder: string,
  language: string,
  only?: string,
  rewrite = (markdown: string): string => markdown,
): Block[][] {
  const names = chapterNames(`${folder}/${ENGLISH}`);
  const translated = chapterNames(`${folder}/${language}`);
  const unknown = translated.find((name) => !names.includes(name));
  if (unknown) throw new Error(`${folder}/${language}/${unknown}: English has no such chapter`);
  const compile = (from: string, name: string): Block[] => {
    const path = `${folder}/${from}/${name}`;
    try {
      return compileChapter(rewrite(readFileSync(path, "utf8")), from);
    } catch (cause) {
      throw new Error(`${path}: ${String(cause)}`, { cause });
    }
  };
  return (only ? [only] : names).map((name) => {
    const blocks = translated.includes(name)
      ? compile(language, name)
      : compile(ENGLISH, name).map(markedAsEnglish);
    return withDiagrams(blocks, folder);
  });
}
