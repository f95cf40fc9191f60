// Makes the modules that hold each language's text, so that no source file lists the languages.
//
//   virtual:languages       the list, and each language's own name
//   virtual:strategy-index  the ids and topics of the strategy course's lessons
//   virtual:TEXT/LANGUAGE   one text in one language, which becomes one file of the site
//   virtual:TEXT            a function that imports the module of a given language
import type { Plugin } from "vite";
import { chapterNames, readChapters } from "./chapters.ts";
import { firstGameMessages } from "./first-game.ts";
import { serializeCatalog } from "./fluent.ts";
import { readLessonIndex, readLessons } from "./lessons.ts";
import { ENGLISH, readLanguageName, readLanguages, readPageCatalog } from "./locales.ts";

/** By convention, a leading NUL keeps other plugins from reading the id as a file's path. */
const RESOLVED_PREFIX = "\0virtual:";

/** As Fluent source: either the messages of a first game, or all the others. */
function messagesOf(language: string, ofFirstGame: boolean): string {
  const catalog = readPageCatalog(language);
  const first = firstGameMessages(catalog);
  return serializeCatalog(new Map([...catalog].filter(([id]) => first.has(id) === ofFirstGame)));
}

const TEXTS: Record<string, (language: string) => unknown> = {
  messages: (language) => messagesOf(language, true),
  "messages-rest": (language) => messagesOf(language, false),
  // Each page of the guide is a text of its own, such as `guide-rules` for `rules.md`.
  ...Object.fromEntries(
    chapterNames(`content/guide/${ENGLISH}`).map((file) => [
      `guide-${file.replace(".md", "")}`,
      (language: string) => readChapters("content/guide", language, file),
    ]),
  ),
  lessons: (language) => readChapters("content/endgames", language),
  strategy: readLessons,
};

function languagesModule(): string {
  const languages = readLanguages();
  const names = Object.fromEntries(languages.map((code) => [code, readLanguageName(code)]));
  return `export const LANGUAGES = ${JSON.stringify(languages)};
    export const LANGUAGE_NAMES = ${JSON.stringify(names)};`;
}

function loaderModule(text: string): string {
  const loaders = readLanguages().map((code) => `${code}: () => import("virtual:${text}/${code}")`);
  return `export default (language) => ({ ${loaders.join(", ")} })[language]();`;
}

function moduleSource(name: string): string | undefined {
  if (name === "languages") return languagesModule();
  if (name === "strategy-index") return `export default ${JSON.stringify(readLessonIndex())};`;
  const [text = "", language] = name.split("/");
  const read = TEXTS[text];
  if (!read) return undefined;
  return language ? `export default ${JSON.stringify(read(language))};` : loaderModule(text);
}

export function translations(): Plugin {
  return {
    name: "translations",
    resolveId: (id) =>
      /^virtual:(languages|messages|guide|lessons|strategy)\b/.test(id) ? `\0${id}` : null,
    load: (id) =>
      id.startsWith(RESOLVED_PREFIX) ? moduleSource(id.slice(RESOLVED_PREFIX.length)) : null,
  };
}
