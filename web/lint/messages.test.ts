import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseCatalog } from "../build/fluent";
import { NAME_MESSAGE, readCatalog } from "../build/locales";
import { messagesOf, scriptsOf } from "../build/page-messages";
import { FIRST_GAME_PAGES, PAGE_GROUPS } from "../src/base/i18n/firstGame";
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

test.each([
  [FIRST_GAME_PAGES, "resign"],
  [PAGE_GROUPS.puzzles, "puzzle-solved"],
  [PAGE_GROUPS.drills, "endgames-restart"],
])(
  "%j fetch every message that their scripts can ask for, and not the rest",
  (pages, sample) => {
    const [scripts, fetched] = [scriptsOf(pages), messagesOf(pages, english)];
    const asked = idsPassedToT((path) => scripts.some((script) => path.endsWith(`/src/${script}`)));
    expect(asked).toContain(sample);
    expect(asked.filter((id) => !fetched.has(id))).toEqual([]);
    expect(fetched.has("analysis-other-link")).toBe(false);
  },
  60_000,
);

test("every message that the command line names exists", () => {
  expect(usedByCli.filter((id) => !english.has(id))).toEqual([]);
});
