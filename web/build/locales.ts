// Reads locales/, whose folders are the one list of the site's languages.
import { readdirSync, readFileSync } from "node:fs";
import { type Catalog, parseCatalog } from "./fluent.ts";

/** Messages that only the command line uses. */
export const CLI_FILE = "cli.ftl";

export function readLanguages(): string[] {
  return readdirSync("locales", { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .toSorted();
}

/** The messages that are written in the folder of `language`, leaving out the file `except`. */
export function readCatalog(language: string, except?: string): Catalog {
  const paths = readdirSync(`locales/${language}`)
    .filter((name) => name.endsWith(".ftl") && name !== except)
    .toSorted()
    .map((name) => `locales/${language}/${name}`);
  return parseCatalog(Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")])));
}
