// Turns a chapter of the guide into blocks. docs/guide.md describes the format.
import { loadDefaultParsers } from "budoux";
import { Marked, type Tokens } from "marked";
import { type Block, GALLERIES, type Illustration, WIDGETS } from "../src/model/content/guide.ts";

const DIRECTIVE = /^::: *(\S[^\n]*)\n([\s\S]*?)^:::$/m;
const NOTE = /^- ([\w-]+): /m;
/** A move that a line could break at its hyphen, outside any tag. */
const HYPHENATED_MOVE = /\b[a-h]?\d+-[a-h]?\d+\b(?![^<]*>)/g;
/** The start of a paragraph that holds one link and nothing else. */
const LONE_LINK = /^<p>(?=<a (?:(?!<a ).)*<\/a><\/p>$)/;

const marked = new Marked();
/** By language, for those that are written without spaces. */
const phraseParsers = loadDefaultParsers();

/** Marks where a line may break between phrases, which few browsers can find for themselves. */
function withPhraseBreaks(html: string, language: string): string {
  const parser = phraseParsers.get(language);
  if (!parser) return html;
  const parts = html.split(/(<[^>]*>|&#?\w+;)/);
  const broken = parts.map((part, index) => (index % 2 ? part : parser.parse(part).join("<wbr>")));
  return `<span class="phrased">${broken.join("")}</span>`;
}

/**
 * Throws on markup that Markdown left unparsed, as it does with `**` beside Japanese punctuation.
 */
function validated(html: string): string {
  const unparsed = /.{0,20}(\*\*|:::|\]\(|\{#).{0,20}/.exec(html);
  if (unparsed) throw new Error(`this was not read as Markdown: ${unparsed[0]}`);
  // The site may be hosted under any path, so an address within it is an anchor or a page's name.
  const rooted = /(?:href|src)="(?!#|page:|https:)[^"]*"/.exec(html);
  if (rooted) {
    throw new Error(`a link must be an anchor, as in #kings or page:guide#kings: ${rooted[0]}`);
  }
  return html;
}

function typeset(html: string): string {
  // The space that has to follow a bold Japanese sentence is for Markdown, not for the reader.
  const closed = validated(html).replaceAll("。</strong> ", "。</strong>");
  return closed.replaceAll(HYPHENATED_MOVE, '<span class="unbroken">$&</span>');
}

function inline(text: string): string {
  return typeset(marked.parseInline(text.trim(), { async: false }));
}

function heading({ depth, text }: Tokens.Heading, language: string): Block {
  const [, title = text, id] = /^(.*?) *\{#([a-z-]+)\}$/.exec(text) ?? [];
  if (!id && depth > 1) throw new Error(`the heading "${text}" needs an anchor, such as {#kings}`);
  return {
    kind: "heading",
    level: depth,
    id: id ?? "top",
    html: withPhraseBreaks(inline(title), language),
  };
}

function table({ header, rows }: Tokens.Table, language: string): Block {
  const cell = ({ text }: Tokens.TableCell): string => withPhraseBreaks(inline(text), language);
  const head = header.map((top) => `<th scope="col">${cell(top)}</th>`).join("");
  const body = rows.map((row) => {
    const [name, ...values] = row.map(cell);
    return `<tr><th scope="row">${name}</th><td>${values.join("</td><td>")}</td></tr>`;
  });
  const parts = `<thead><tr>${head}</tr></thead><tbody>${body.join("")}</tbody>`;
  return { kind: "prose", html: `<table data-columns="${header.length}">${parts}</table>` };
}

function text(source: string, language: string): Block[] {
  return marked.lexer(source).flatMap((token): Block[] => {
    if (token.type === "space") return [];
    if (token.type === "heading") return [heading(token as Tokens.Heading, language)];
    if (token.type === "table") return [table(token as Tokens.Table, language)];
    const html = typeset(marked.parser([token]).trim());
    return [{ kind: "prose", html: html.replace(LONE_LINK, '<p class="onward-link">') }];
  });
}

function illustration(id: string, body: string): Illustration {
  const [caption = "", ...rest] = body.split(NOTE);
  if (!caption.trim()) throw new Error(`${id} needs a caption`);
  const notes: Record<string, string> = {};
  for (let index = 0; index < rest.length; index += 2) {
    notes[rest[index] ?? ""] = inline(rest[index + 1] ?? "");
  }
  return { id, caption: inline(caption), notes };
}

function directive(line: string, body: string): Block {
  const [name, id] = line.trim().split(/ +/);
  const gallery = GALLERIES.find((kind) => kind === name);
  if (gallery && id) return { kind: gallery, items: [illustration(id, body)] };
  const widget = WIDGETS.find((kind) => kind === name);
  if (widget) return { kind: widget };
  throw new Error(`"::: ${line}" is not a directive of the guide`);
}

export function compileChapter(source: string, language: string): Block[] {
  const parts = source.replaceAll("\r\n", "\n").split(DIRECTIVE);
  const blocks: Block[] = [];
  for (let index = 0; index < parts.length; index += 3) {
    const [before = "", line, body = ""] = parts.slice(index, index + 3);
    blocks.push(...text(before, language));
    if (line === undefined) break;
    const [last, next] = [blocks.at(-1), directive(line, body)];
    if (last?.kind === next.kind && "items" in last && "items" in next)
      last.items.push(...next.items);
    else blocks.push(next);
  }
  return blocks;
}
