import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readCatalog } from "../../../build/locales";
import { drawRules, refusals } from "../../generated/rules";
import type { Family } from "./codes";

const IDS = [...readCatalog("en").keys()];

/** The codes that have a message in `family`. */
function worded(family: Family, ...except: string[]) {
  const codes = IDS.flatMap((id) => new RegExp(`^${family}-(\\w+)$`).exec(id)?.[1] ?? []);
  return codes.filter((code) => !except.includes(code)).toSorted();
}

/** The codes that the `match` arms of a Rust file give. */
function codesIn(file: string) {
  const arms = readFileSync(`../crates/${file}`, "utf8").matchAll(/Self::.+ => "(\w+)",/g);
  return [...arms].map((match) => match[1]!).toSorted();
}

function sourceOf(crate: string) {
  const folder = `../crates/${crate}/src`;
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!tests)\.rs$/.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8"))
    .join("\n");
}

test("refusals, draw rules and FEN faults each have a message, and no message lacks its code", () => {
  const ofTheBoard = ["blocked", "jump_over", "premove"];
  const ofTypedMoves = ["malformed_move", "no_such_square"];
  expect(worded("refusal")).toEqual([...refusals(), ...ofTheBoard, ...ofTypedMoves].toSorted());
  expect(worded("draw-rule")).toEqual(drawRules().toSorted());
  expect(worded("fen", "crowned")).toEqual(codesIn("rules/src/fen.rs"));
});

test("each way to lose by the rules has a message", () => {
  const losses = codesIn("rules/src/game.rs");
  expect(losses).toContain("blockade");
  expect(worded("reason")).toEqual(expect.arrayContaining(losses));
});

test.each<[Family, string[], string[]]>([
  ["finding", ["pdn", "rules"], []],
  ["reason", ["rules", "server"], []],
  ["reason-own", ["rules", "server"], []],
  ["tournament-error", ["server"], []],
  ["online-error", ["server"], ["unreachable"]],
])("each %s message is for a code that the Rust gives", (family, crates, pagesOwn) => {
  const source = crates.map(sourceOf).join("\n");
  const codes = worded(family, ...pagesOwn);
  expect(codes).not.toEqual([]);
  expect(codes.filter((code) => !source.includes(`"${code}"`))).toEqual([]);
});
