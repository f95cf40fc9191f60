import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseCatalog } from "../build/fluent";
import { readImports } from "../build/imports";
import { NAME_MESSAGE, readCatalog } from "../build/locales";
import { EMBED_ENTRIES, entriesOf, messagesOf, scriptsOf } from "../build/page-messages";
import { LATE_SCRIPTS, MESSAGE_GROUPS } from "../src/base/i18n/groups";
import { idsPassedToT, unusedMessages } from "./messages";

const english = readCatalog("en");
// The ids that the command line puts together are all used by the page too.
const usedByCli = ["../src/commands/review/words.rs", "../src/site/words.rs"]
  .map((path) => readFileSync(path, "utf8").split("#[cfg(test)]")[0])
  .join("")
  .match(/(?<=")[a-z]+(-\w+)+(?=")/g)!;
const used = [...idsPassedToT(), ...usedByCli, NAME_MESSAGE];

test("every message is used", () => {
  expect(unusedMessages(english, used)).toEqual([]);
});

test("an unused message is found, even if it fits a template or an unused one refers to it", () => {
  const extra = parseCatalog({ "extra.ftl": "theme-sepia = { sepia }\nsepia = Sepia" });
  expect(used).toContain("theme-dark");
  expect(unusedMessages(new Map([...english, ...extra]), used)).toEqual(["theme-sepia", "sepia"]);
});

test.each(
  [...Object.values(MESSAGE_GROUPS).map(entriesOf), LATE_SCRIPTS, EMBED_ENTRIES].map((it) => [it]),
)(
  "%j fetch every message that their scripts can ask for, and not the rest",
  (entries) => {
    const [scripts, fetched] = [scriptsOf(entries), messagesOf(entries, english)];
    const asked = idsPassedToT((path) => scripts.some((script) => path.endsWith(`/src/${script}`)));
    expect(asked).toContain("cancel");
    expect(asked.filter((id) => !fetched.has(id))).toEqual([]);
    expect(fetched.has("analysis-other-link")).toBe(entries.includes("app/analysis/page.tsx"));
  },
  60_000,
);

test("a script whose messages come late is never imported without them", () => {
  const imports = readImports().filter(({ to }) => LATE_SCRIPTS.includes(`${to}.tsx`));
  expect(new Set(imports.map(({ to }) => `${to}.tsx`))).toEqual(new Set(LATE_SCRIPTS));
  for (const { from, to } of imports) {
    const path = `"[./\\w]*/${to.split("/").at(-1)}"`;
    const others = readFileSync(`src/${from}`, "utf8")
      .replaceAll(new RegExp(`(withLateMessages\\(\\s*|typeof )import\\(${path}`, "g"), "")
      .match(path);
    expect(others, from).toBeNull();
  }
});

test("every message that the command line names exists", () => {
  expect(usedByCli.filter((id) => !english.has(id))).toEqual([]);
});
