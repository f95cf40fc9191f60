import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { describe, expect, onTestFinished, test } from "vitest";
import { readChapters } from "../../../build/chapters";
import {
  parseCatalog,
  serializeCatalog,
  translationFaults,
  variablesOf,
  withFallback,
} from "../../../build/fluent";
import { FIRST_LANGUAGES, readCatalog } from "../../../build/locales";
import { hasMessage, LANGUAGES, loadLanguage } from ".";

const english = readCatalog("en");

test.each(FIRST_LANGUAGES)("%s has every message and every chapter", (language) => {
  expect([...readCatalog(language).keys()].toSorted()).toEqual([...english.keys()].toSorted());
  for (const folder of ["content/guide", "content/endgames"]) {
    expect(readdirSync(`${folder}/${language}`)).toEqual(readdirSync(`${folder}/en`));
  }
});

describe.each(LANGUAGES)("%s", (language) => {
  test("uses no id or variable that English lacks", () => {
    expect(translationFaults(readCatalog(language), english)).toEqual([]);
  });

  test("gives the page every message but the command line's", async () => {
    await loadLanguage(language);
    const ids = [...english.keys()];
    expect(ids.filter((id) => !hasMessage(id))).toEqual(ids.filter((id) => id.startsWith("cli-")));
  });
});

describe("a partial translation", () => {
  const catalog = (source: string) => parseCatalog({ "test.ftl": source });
  const original = catalog(`
side = { $side ->
        [white] White
       *[black] Black
    }
    .verb = takes
capture = { side } { side.verb } { $count ->
        [one] one piece
       *[other] { $count } pieces
    }.
`);

  test("gets whole English sentences, with English plurals, for what it lacks", () => {
    const bundle = new FluentBundle("ru", { useIsolating: false });
    const complete = withFallback(catalog("side = Белые"), original);
    bundle.addResource(new FluentResource(serializeCatalog(complete)));
    const format = (id: string, values?: Record<string, FluentVariable>) =>
      bundle.formatPattern(bundle.getMessage(id)!.value!, values);
    expect(format("side")).toBe("Белые");
    expect(format("capture", { side: "white", count: 1 })).toBe("White takes one piece.");
    // In Russian, 21 is in the plural category "one".
    expect(format("capture", { side: "black", count: 21 })).toBe("Black takes 21 pieces.");
  });

  test("may use the variables of a message that the English refers to", () => {
    expect(variablesOf(original, "capture")).toEqual(["count", "side"]);
    expect(translationFaults(catalog("capture = { $side }: { $count }"), original)).toEqual([]);
  });

  test("is refused for a misspelt id, variable or reference", () => {
    expect(translationFaults(catalog("sied = x\ncapture = { $cuont }"), original)).toEqual([
      "English has no message sied",
      "capture has no variable $cuont in English",
    ]);
    expect(() => translationFaults(catalog("capture = { sied }"), original)).toThrow("sied");
  });

  test("is refused for bad syntax or a repeated id", () => {
    expect(() => catalog("side = { $side")).toThrow("test.ftl: this is not Fluent");
    expect(() => catalog("side = a\nside = b")).toThrow("side is defined twice");
  });

  test("may be saved with a byte-order mark and Windows line ends", () => {
    const saved = catalog("\uFEFFside = a\r\n    b\r\ncapture = c\r\n");
    expect(serializeCatalog(saved)).toBe(serializeCatalog(catalog("side = a\n b\ncapture = c")));
  });

  test("gets English chapters, marked as English, for those it lacks", () => {
    const folder = mkdtempSync(`${tmpdir()}/chapters-`);
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const language of ["en", "nl"]) mkdirSync(`${folder}/${language}`);
    writeFileSync(`${folder}/en/1.md`, "One");
    writeFileSync(`${folder}/en/2.md`, "# Two\n\nText");
    writeFileSync(`${folder}/nl/1.md`, "Een");
    expect(readChapters(folder, "nl")).toMatchObject([
      [{ html: "<p>Een</p>" }],
      [{ html: '<span lang="en">Two</span>' }, { html: '<p lang="en">Text</p>' }],
    ]);
    writeFileSync(`${folder}/nl/3.md`, "Drie");
    expect(() => readChapters(folder, "nl")).toThrow("3.md: English has no such chapter");
  });
});
