import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseCatalog } from "../build/fluent";
import { NAME_MESSAGE, readCatalog } from "../build/locales";
import { idsPassedToT, unusedMessages } from "./messages";

const english = readCatalog("en");
// The ids that the command line puts together are all used by the page too.
const usedByCli = readFileSync("../src/commands/review/words.rs", "utf8")
  .split("#[cfg(test)]")[0]!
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

test("every message that the command line names exists", () => {
  expect(usedByCli.filter((id) => !english.has(id))).toEqual([]);
});
