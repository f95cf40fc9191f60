// Writes the type that `t` is checked against. `npm run types` and `npm run lint` run this first.
import { mkdirSync, writeFileSync } from "node:fs";
import { variablesOf } from "./fluent.ts";
import { CLI_FILE, ENGLISH, readCatalog } from "./locales.ts";

const english = readCatalog(ENGLISH, CLI_FILE);
const members = [...english.keys()].map((id) => {
  const names = variablesOf(english, id).map((name) => `"${name}"`);
  return `  "${id}": ${names.join(" | ") || "never"};\n`;
});

// A folder, because the files directly in `generated` are copied into the built site.
mkdirSync("src/generated/messages", { recursive: true });
writeFileSync(
  "src/generated/messages/index.d.ts",
  `/** The variables of each message in locales/en. Written by build/write-message-types.ts. */
export interface MessageVariables {\n${members.join("")}}\n`,
);
