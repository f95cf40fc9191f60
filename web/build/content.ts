// Compiles the guide's diagrams and the lessons' examples while the site is built, so that no parser goes to the browser.
import { parse } from "smol-toml";
import * as v from "valibot";
import type { Plugin } from "vite";
import { VARIANTS } from "../src/generated/variants.ts";
import type { Example } from "../src/model/content/endgames";
import type { Diagram } from "../src/model/content/guide.ts";
import { DiagramFields, Moves } from "./diagram.ts";
import { checkVariantContent } from "./variant-content.ts";

const Variant = v.picklist(VARIANTS);

const Diagrams = v.record(v.string(), DiagramFields);

/** This schema too drops the fields that only the tests read. */
const Examples = v.record(
  v.string(),
  v.object({
    drill: v.string(),
    variants: v.array(Variant),
    side: v.optional(v.picklist(["attack", "defend"]), "attack"),
    fen: v.string(),
    moves: Moves,
    marks: v.optional(v.record(v.string(), Moves), {}),
    wrong: v.optional(v.record(v.string(), Moves), {}),
  }),
);

function compile(source: string, path: string): unknown {
  if (path.endsWith("/diagrams.toml")) {
    return v.parse(Diagrams, parse(source)) satisfies Record<string, Diagram>;
  }
  if (path.endsWith("/content/endgames/examples.toml")) {
    return v.parse(Examples, parse(source)) satisfies Record<string, Example>;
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
