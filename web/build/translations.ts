// Makes the modules that hold each language's text, so that no source file lists the languages.
//
//   virtual:languages       the list, and each language's names for itself and for the computer
//   virtual:strategy-index  the ids and topics of the strategy course's lessons
//   virtual:strategy        a function that imports the strategy course of a language and a variant
//   virtual:messages        a function that imports the messages of a group of pages
//   virtual:TEXT/LANGUAGE   one text in one language, which becomes one file of the site
//   virtual:TEXT            a function that imports the module of a given language
import type { Plugin } from "vite";
import { LATE_SCRIPTS, MESSAGE_GROUPS } from "../src/base/i18n/groups.ts";
import { VARIANTS } from "../src/generated/variants.ts";
import { chapterNames, readChapters } from "./chapters.ts";
import { type Catalog, serializeCatalog } from "./fluent.ts";
import { readLessonIndex, readLessons } from "./lessons.ts";
import {
  ENGLISH,
  readComputerName,
  readLanguageName,
  readLanguages,
  readPageCatalog,
} from "./locales.ts";
import { EMBED_ENTRIES, entriesOf, messagesOf } from "./page-messages.ts";

/** By convention, a leading NUL keeps other plugins from reading the id as a file's path. */
const RESOLVED_PREFIX = "\0virtual:";

const catalogs = new Map<string, Catalog>();

/** As Fluent source: the messages that the scripts `entries` lead to, or all if none are given. */
function messageFile(language: string, entries?: string[]): string {
  const catalog = catalogs.get(language) ?? readPageCatalog(language);
  catalogs.set(language, catalog);
  const wanted = entries && messagesOf(entries, catalog);
  const kept = [...catalog].filter(([id]) => wanted?.has(id) ?? true);
  return `\n${serializeCatalog(new Map(kept))}`;
}

const TEXTS: Record<string, (language: string) => unknown> = {
  "messages-all": (language) => messageFile(language),
  "messages-late": (language) => messageFile(language, LATE_SCRIPTS),
  "messages-embed": (language) => messageFile(language, EMBED_ENTRIES),
  ...Object.fromEntries(
    Object.entries(MESSAGE_GROUPS).map(([group, pages]) => [
      `messages-${group}`,
      (language: string) => messageFile(language, entriesOf(pages)),
    ]),
  ),
  // Each page of the guide is a text of its own, such as `guide-rules` for `rules.md`.
  ...Object.fromEntries(
    chapterNames(`content/guide/${ENGLISH}`).map((file) => [
      `guide-${file.replace(".md", "")}`,
      (language: string) => readChapters("content/guide", language, file),
    ]),
  ),
};

function languagesModule(): string {
  const languages = readLanguages();
  const names = Object.fromEntries(languages.map((code) => [code, readLanguageName(code)]));
  return `export const LANGUAGES = ${JSON.stringify(languages)};
    export const LANGUAGE_NAMES = ${JSON.stringify(names)};
    export const COMPUTER_NAMES = ${JSON.stringify(languages.map(readComputerName))};`;
}

function loaderModule(text: string): string {
  const loaders = readLanguages().map((code) => `${code}: () => import("virtual:${text}/${code}")`);
  return `export default (language) => ({ ${loaders.join(", ")} })[language]();`;
}

function messagesLoaderModule(groups: string[]): string {
  const files = groups.flatMap((group) => readLanguages().map((code) => `${group}/${code}`));
  const loaders = files.map((file) => `"${file}": () => import("virtual:messages-${file}")`);
  return `export default (file) => ({ ${loaders.join(", ")} })[file]();`;
}

/** Each course is a file with its variant in its name, by which the offline copy tells them apart. */
function strategyModule(wanted: string | undefined): string {
  const files = readLanguages().flatMap((language) =>
    VARIANTS.map((variant) => ({ file: `${language}-${variant}`, language, variant })),
  );
  const course = files.find(({ file }) => file === wanted);
  if (course)
    return `export default ${JSON.stringify(readLessons(course.language, course.variant))};`;
  const loaders = files.map(({ file }) => `"${file}": () => import("virtual:strategy/${file}")`);
  return `export default (language, variant) => ({ ${loaders.join(", ")} })[language + "-" + variant]();`;
}

function moduleSource(name: string, ssr: boolean): string | undefined {
  if (name === "messages")
    return messagesLoaderModule(ssr ? ["all", "embed"] : ["late", ...Object.keys(MESSAGE_GROUPS)]);
  if (name === "languages") return languagesModule();
  if (name === "strategy-index") return `export default ${JSON.stringify(readLessonIndex())};`;
  const [text = "", language] = name.split("/");
  if (text === "strategy") return strategyModule(language);
  const read = TEXTS[text];
  if (!read) return undefined;
  return language ? `export default ${JSON.stringify(read(language))};` : loaderModule(text);
}

export function translations(): Plugin {
  return {
    name: "translations",
    resolveId: (id) =>
      /^virtual:(languages|messages|guide|strategy)\b/.test(id) ? `\0${id}` : null,
    load: (id, options) =>
      id.startsWith(RESOLVED_PREFIX)
        ? moduleSource(id.slice(RESOLVED_PREFIX.length), options?.ssr ?? false)
        : null,
  };
}
