// Reads which file under src/ imports which.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { parseSync } from "vite";

/** Both paths are relative to `src/`. A script's may lack its extension. */
export interface Import {
  from: string;
  to: string;
}

/** What a script imports or re-exports, types and `import()` included. */
function specifiersOf(path: string, source: string): string[] {
  const { staticImports, staticExports, dynamicImports } = parseSync(path, source).module;
  return [
    ...staticImports.map(({ moduleRequest }) => moduleRequest.value),
    ...staticExports.flatMap(({ entries }) => entries.flatMap((e) => e.moduleRequest?.value ?? [])),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => source.slice(start + 1, end - 1)),
  ];
}

/** Tests are left out, since they may draw on any layer. */
export function readImports(): Import[] {
  const scripts = readdirSync("src", { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /(?<!\.test|\.d)\.tsx?$/.test(path) && !path.startsWith("generated/"));
  return scripts.flatMap((from) =>
    specifiersOf(from, readFileSync(`src/${from}`, "utf8"))
      .filter((specifier) => specifier.startsWith("."))
      .map((specifier) => posix.join(posix.dirname(from), specifier))
      .filter((to) => !to.startsWith("../"))
      .map((to) => ({ from, to: existsSync(`src/${to}/index.ts`) ? `${to}/index` : to })),
  );
}
