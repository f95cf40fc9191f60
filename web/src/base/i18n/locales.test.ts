import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { describe, expect, test } from "vitest";
import { drawRules, refusals } from "../../generated/rules";
import { LANGUAGES } from ".";

function read(folder: string, pattern: RegExp) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return files
    .filter((file) => pattern.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8"));
}

function idsOf(language: string) {
  const text = read(`locales/${language}`, /\.ftl$/).join("\n");
  return [...text.matchAll(/^([a-z][\w-]*) *=/gm)].map((match) => match[1]!).toSorted();
}

test("both languages have the same messages", () => {
  expect(idsOf("ja")).toEqual(idsOf("en"));
});

test("every message is used", () => {
  const code = [...read("src", /(?<!\.test|\.d)\.tsx?$/), ...read("build", /\.tsx?$/)].join("\n");
  const placed = read("locales", /\.ftl$/)
    .join("\n")
    .matchAll(/\{ ([a-z][\w-]*)[ .]/g);
  const named = [...code.matchAll(/"([a-z][\w-]*)"/g), ...placed].map((match) => match[1]!);
  // An id that is put together, as in `refusal-${code}`, stands for all that it could be.
  const built = [...code.matchAll(/`([a-z][\w-]*-\$\{[^`]*)`/g)].map(
    (match) => new RegExp(`^${match[1]!.replace(/\$\{[^}]*\}/g, "[\\w-]+")}$`),
  );
  const used = (id: string) => named.includes(id) || built.some((pattern) => pattern.test(id));
  expect(used("no-such-message")).toBe(false);
  expect(idsOf("en").filter((id) => !used(id))).toEqual([]);
});

describe.each(LANGUAGES)("%s", (language) => {
  const bundle = new FluentBundle(language);
  const clashes = read(`locales/${language}`, /\.ftl$/).flatMap((text) =>
    bundle.addResource(new FluentResource(text)),
  );
  const missing = (ids: string[]) => ids.filter((id) => !bundle.hasMessage(id));

  test("every message parses, and is defined once", () => {
    expect(clashes).toEqual([]);
    expect(missing(idsOf(language))).toEqual([]);
  });

  test("every message that the code names is there", () => {
    const code = read("src", /(?<!\.test)\.tsx?$/).join("\n");
    const named = [...code.matchAll(/\bt\(\s*"([^"]+)"/g)].map((match) => match[1]!);
    expect(named).toContain("resign");
    expect(missing(named)).toEqual([]);
  });

  test("every refusal and draw rule has its sentence", () => {
    expect(missing(refusals().map((code) => `refusal-${code}`))).toEqual([]);
    expect(missing(drawRules().map((code) => `draw-rule-${code}`))).toEqual([]);
  });
});
