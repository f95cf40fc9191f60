import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { refusals } from "../../generated/rules";
import { LANGUAGES, loadLanguage } from "../../base/i18n";
import { describeFinding } from "./findings";

function codesIn(file: string, pattern: RegExp) {
  return [...readFileSync(`../crates/${file}`, "utf8").matchAll(pattern)].map((match) => match[1]!);
}

test.each(LANGUAGES)("whatever the reader finds has a sentence in %s", async (language) => {
  await loadLanguage(language);
  const causes = [
    ...codesIn("pdn/src/finding.rs", /=> "(?!bad_fen)(\w+)",/g),
    ...codesIn("rules/src/notation.rs", /Self::\w+\(_\) => "(\w+)",/g),
    ...codesIn("rules/src/fen.rs", /Self::.+ => "(\w+)",/g).map((code) => `fen-${code}`),
    ...refusals(),
  ];
  expect(causes).toEqual(expect.arrayContaining(["prose", "ambiguous_move", "fen-range"]));
  const finding = { fault: true, line: 3, subject: "x", message: "UNTRANSLATED" };
  const sentence = (cause: string) => describeFinding({ ...finding, cause });
  expect(causes.filter((cause) => sentence(cause).includes(finding.message))).toEqual([]);
});
