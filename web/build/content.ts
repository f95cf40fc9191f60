// Compiles the guide's diagrams and the lessons' examples while the site is built, so that no parser goes to the browser.
import { parse } from "smol-toml";
import * as v from "valibot";
import type { Plugin } from "vite";
import { VARIANTS } from "../src/generated/variants.ts";
import type { Example } from "../src/model/content/endgames";
import { type Diagram, GUIDE_VARIANT } from "../src/model/content/guide.ts";
import { checkVariantContent } from "./variant-content.ts";

const Moves = v.pipe(
  v.string(),
  v.transform((text) => text.split(" ").filter(Boolean)),
);
const Flag = v.optional(v.boolean(), false);
const Variant = v.picklist(VARIANTS);

/** The schema drops the fields that only the tests read, such as the list of legal moves. */
const Diagrams = v.record(
  v.string(),
  v.object({
    variant: v.optional(Variant, GUIDE_VARIANT),
    fen: v.optional(v.string()),
    after: v.optional(Moves, ""),
    lines: v.optional(v.array(v.object({ moves: Moves, wrong: Flag })), []),
    refused: v.pipe(
      v.optional(v.record(v.string(), v.string()), {}),
      v.maxEntries(1),
      v.transform((refused) => Object.entries(refused).map(([move, code]) => ({ move, code }))[0]),
    ),
    marks: v.optional(v.array(v.string()), []),
    arrows: Flag,
    free: Flag,
    names: Flag,
  }),
);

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
