// Fails the build if a variant lacks content that the type checker cannot see. Without this, a new
// variant would be offered with an empty puzzles page, no drills and no place in the guide.
import { existsSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { type Variant, VARIANTS } from "../src/generated/variants.ts";
import { readExamples } from "./endgames.ts";

/** The variants that have no rows in `names.tsv` on purpose. */
const WITHOUT_OPENING_NAMES: Variant[] = ["brazilian", "pool", "italian", "spanish", "czech"];

function read(path: string): string {
  return readFileSync(`content/${path}`, "utf8");
}

function missingContent(variant: Variant): string[] {
  const examples = Object.values(readExamples());
  const isPresent = {
    [`puzzles in content/puzzles/${variant}`]: existsSync(`content/puzzles/${variant}/index.json`),
    "lessons in content/endgames/examples.toml": examples.some(({ variants }) =>
      variants.includes(variant),
    ),
    [`diagram compare-${variant} in content/guide/diagrams.toml`]:
      `compare-${variant}` in parse(read("guide/diagrams.toml")),
    "names in content/openings/names.tsv, and is not in WITHOUT_OPENING_NAMES":
      WITHOUT_OPENING_NAMES.includes(variant) ||
      read("openings/names.tsv").includes(`\n${variant}\t`),
  };
  return Object.keys(isPresent).filter((what) => !isPresent[what]);
}

export function checkVariantContent(): void {
  const faults = VARIANTS.flatMap((variant) =>
    missingContent(variant).map((what) => `the variant ${variant} has no ${what}`),
  );
  if (faults.length > 0) throw new Error(faults.join("\n"));
}
