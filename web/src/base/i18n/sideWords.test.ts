import { readdirSync, readFileSync } from "node:fs";
import { afterEach, expect, test } from "vitest";
import { variablesOf } from "../../../build/fluent";
import { CLI_FILE, FIRST_LANGUAGES, readCatalog } from "../../../build/locales";
import { plainText } from "../ui/Html";
import { loadLanguage, t } from ".";
import { inStandardWords, isDarkSideRed } from "./sideWords";

const DARK_SIDE = /black|黒/i;

function filesIn(folder: string, name: RegExp) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => `${folder}/${path}`)
    .filter((path) => name.test(path));
}

async function chooseRedSet(language: string) {
  await loadLanguage(language);
  isDarkSideRed.value = true;
}

afterEach(() => void (isDarkSideRed.value = false));

test.each(FIRST_LANGUAGES)(
  "with the red set, no %s message or chapter says black",
  async (language) => {
    await chooseRedSet(language);
    const catalog = readCatalog(language, CLI_FILE);
    catalog.delete("red-side-words");
    const format = t as (id: string, values: object) => string;
    const messages = [...catalog.keys()].flatMap((id) =>
      ["black", "white"].map((side) => {
        const value = (name: string) => (["color", "who"].includes(name) ? side : 1);
        return format(
          id,
          Object.fromEntries(variablesOf(catalog, id).map((name) => [name, value(name)])),
        );
      }),
    );
    const prose = filesIn("content", new RegExp(`/${language}/.*\\.md$`)).flatMap((path) =>
      readFileSync(path, "utf8").split("\n").map(plainText),
    );
    for (const texts of [messages, prose]) {
      expect(texts.filter((text) => /\bRed\b|赤/.test(text)).length).toBeGreaterThan(20);
      expect(texts.filter((text) => DARK_SIDE.test(text))).toEqual([]);
    }
  },
  60_000,
);

test("a player's name and a game's record keep their words", async () => {
  await chooseRedSet("en");
  expect(t("game-heading", { black: "Black Knight", white: "x" })).toContain("Red: Black Knight");
  expect(inStandardWords(() => t("color", { color: "black" }))).toBe("Black");
  expect(t("color", { color: "black" })).toBe("Red");
  await chooseRedSet("ja");
  expect(t("game-heading", { black: "黒田", white: "x" })).toContain("赤：黒田");
});

test("no script writes the name of a side itself", () => {
  const isHardCoded = (line: string) =>
    // Comments do not count, and nor do the names of PDN's tags: `Black:`, `.Black` and `"Black"`.
    /\b(Black|White|Red)\b|[黒白赤]/.test(
      line
        .replace(/(^\s*\/?\*|\/\/).*/, "")
        .replace(/\b\w+: |\.\w+|"(Black|White)"/g, (found) =>
          found.startsWith('"') && !/tag|TAG|"(Event|Result|Round)"/i.test(line) ? found : "",
        ),
    );
  for (const line of ["<b>Black</b>", 'announce("Black")', "`${n} for White`", 'x = "黒の番"']) {
    expect(isHardCoded(line), line).toBe(true);
  }
  const scripts = filesIn("src", /^(?!src\/generated).*(?<!\.test)\.tsx?$/);
  expect(
    scripts.flatMap((path) => readFileSync(path, "utf8").split("\n").filter(isHardCoded)),
  ).toEqual([]);
});
