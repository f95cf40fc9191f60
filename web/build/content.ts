// Compiles the guide's diagrams while the site is built, so that no parser goes to the browser.
import { parse } from "smol-toml";
import * as v from "valibot";
import type { Plugin } from "vite";
import type { Diagram } from "../src/model/content/guide.ts";
import { DiagramFields } from "./diagram.ts";
import { checkVariantContent } from "./variant-content.ts";

const Diagrams = v.record(v.string(), DiagramFields);

function compile(source: string, path: string): unknown {
  if (path.endsWith("/diagrams.toml")) {
    return v.parse(Diagrams, parse(source)) satisfies Record<string, Diagram>;
  }
  return undefined;
}

export function content(): Plugin {
  return {
    name: "content",
    buildStart: checkVariantContent,
    transform(source, path) {
      const data = compile(source, path);
      return data ? { code: `export default ${JSON.stringify(data)}`, map: null } : undefined;
    },
  };
}
