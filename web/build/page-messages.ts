// Finds the messages that some pages can show, so that a first visit fetches no others.
import { existsSync, readFileSync } from "node:fs";
import { LATE_SCRIPTS } from "../src/base/i18n/groups.ts";
import { type Catalog, referencesOf } from "./fluent.ts";
import { type Import, readImports } from "./imports.ts";

let allImports: Import[] | undefined;

/** The embedded board has no shell. */
export const EMBED_ENTRIES = ["app/embed/main.tsx"];

/** The scripts with which `pages` start, by their path under src/. */
export function entriesOf(pages: readonly string[]): string[] {
  return ["app/shell/main.tsx", ...pages.map((name) => `app/${name}/page.tsx`)];
}

/** Those scripts and all that they import, directly or not, up to the next of `LATE_SCRIPTS`. */
export function scriptsOf(entries: readonly string[]): string[] {
  const imports = (allImports ??= readImports());
  const scriptAt = (path: string): string[] =>
    [`${path}.ts`, `${path}.tsx`].filter((script) => existsSync(`src/${script}`));
  // A set's iterator also visits what is added along the way.
  const reached = new Set(entries);
  for (const script of reached) {
    const imported = imports
      .filter(({ from }) => from === script)
      .flatMap(({ to }) => scriptAt(to));
    for (const next of imported) if (!LATE_SCRIPTS.includes(next)) reached.add(next);
  }
  return [...reached].filter((script) => !script.startsWith("generated/"));
}

/**
 * The ids that those scripts name, in full or by the start of a template, and the ids that these
 * refer to. Reading the text is quick. lint/messages.test.ts checks the result with the type checker.
 */
export function messagesOf(entries: readonly string[], catalog: Catalog): Set<string> {
  const source = scriptsOf(entries)
    .map((script) => readFileSync(`src/${script}`, "utf8"))
    .join("\n");
  const named = new Set(source.match(/(?<=")[a-z][\w-]*(?=")/g));
  // A template with `${string}` in it is a type, such as that of `data-` attributes.
  const templates = source.match(/(?<=`)[a-z][\w-]*-(?=\$\{(?!string\}))/g) ?? [];
  const families = source.match(/(?<=[cC]odeMessage\(\s*")[\w-]+/g) ?? [];
  const starts = [...templates, ...families.map((family) => `${family}-`)];
  const ids = new Set(
    [...catalog.keys()].filter(
      (id) => named.has(id) || starts.some((start) => id.startsWith(start)),
    ),
  );
  for (const id of ids) for (const next of referencesOf(catalog, id)) ids.add(next);
  return ids;
}
