// The modules that differ in the embedded board's script, which fetches nothing.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Plugin } from "vite";

const SOURCES: Record<string, () => string> = {
  // Compressed here, so that it is small even from a host that compresses nothing.
  "virtual:compressed-rules": () => {
    const bytes = deflateSync(readFileSync("src/generated/rules_bg.wasm"), { level: 9 });
    return `export default "${bytes.toString("base64url")}";`;
  },
  // The page's HTML holds the messages of its language.
  "virtual:messages": () =>
    `export default async () => ({ default: JSON.parse(document.getElementById("messages").text) });`,
};

const PREFIX = "\0embed:";

export function embedModules(): Plugin {
  return {
    name: "embed-modules",
    enforce: "pre",
    applyToEnvironment: ({ name }) => name === "embed",
    resolveId: (id) => (id in SOURCES ? PREFIX + id : null),
    load: (id) => (id.startsWith(PREFIX) ? SOURCES[id.slice(PREFIX.length)]?.() : null),
    // The bindings would fetch the module from their own address, which a classic script lacks.
    transform: (code, id) =>
      id.endsWith("/generated/rules.js")
        ? code.replace(/new URL\([^)]*import\.meta\.url\)/, "undefined")
        : null,
  };
}
