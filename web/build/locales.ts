// Reads locales/, whose folders are the one list of the site's languages.
import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import {
  type Catalog,
  parseCatalog,
  serializeCatalog,
  translationFaults,
  withFallback,
} from "./fluent.ts";

/** It defines the messages and chapters, and stands in for those that a translation lacks. */
export const ENGLISH = "en";

/** The tests require these to be complete. Any other language may be translated in part. */
export const FIRST_LANGUAGES = [ENGLISH, "ja"];

/** Messages that only the binary uses: in commands, and in link previews. */
export const CLI_FILE = "cli.ftl";

/** The one message that every language must have. */
export const NAME_MESSAGE = "language-name";

export function readLanguages(): string[] {
  const languages = readdirSync("locales", { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);
  // A visitor's language is matched without its region, so `pt-BR` would never be chosen.
  const odd = languages.find((name) => !/^[a-z]{2,3}$/.test(name));
  if (odd) throw new Error(`locales/${odd}: name the folder by a language code, such as pt`);
  return languages.toSorted();
}

/** The messages that are written in the folder of `language`, leaving out the file `except`. */
export function readCatalog(language: string, except?: string): Catalog {
  const paths = readdirSync(`locales/${language}`)
    .filter((name) => name.endsWith(".ftl") && name !== except)
    .toSorted()
    .map((name) => `locales/${language}/${name}`);
  return parseCatalog(Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")])));
}

/** What `language` calls itself. */
export function readLanguageName(language: string): string {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(serializeCatalog(readCatalog(language))));
  const name = bundle.getMessage(NAME_MESSAGE)?.value;
  if (!name) throw new Error(`locales/${language} needs the message ${NAME_MESSAGE}`);
  return bundle.formatPattern(name);
}

/** What a game's record in `language` calls the computer, with `#` for its level. */
export function readComputerName(language: string): string {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(serializeCatalog(readPageCatalog(language))));
  return bundle.formatPattern(bundle.getMessage("computer-level")?.value ?? "", { level: "#" });
}

/** Every message of the page in `language`, or else in English. */
export function readPageCatalog(language: string): Catalog {
  const [own, english] = [readCatalog(language, CLI_FILE), readCatalog(ENGLISH, CLI_FILE)];
  const faults = translationFaults(own, english);
  if (faults.length > 0) throw new Error(`locales/${language}: ${faults.join("; ")}`);
  return withFallback(own, english);
}
