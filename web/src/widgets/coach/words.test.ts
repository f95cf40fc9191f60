import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { Tactic } from "../../generated/engine";
import { LANGUAGES, loadLanguage } from "../../base/i18n";
import { describeIdea, describeTactic } from "./words";

const MOTIFS = ["capture", "shot", "threat", "breakthrough", "finish"] as const;

function tactic(
  motif: Tactic["motif"],
  gives: number,
  takes: number,
  more: Partial<Tactic> = {},
): Tactic {
  return { motif, gives, takes, line: [], kingsTaken: 0, crowns: false, wins: false, ...more };
}

/** The codes that `fn code` gives in a file of the coach's. */
function codes(file: string) {
  const source = readFileSync(`../crates/coach/src/${file}`, "utf8");
  return [...source.matchAll(/Self::\w+ => "(\w+)"/g)].map((match) => match[1]!);
}

test("English puts each count and each player in its place", async () => {
  await loadLanguage("en");
  expect(describeTactic("allows", tactic("shot", 1, 3), "they")).toBe(
    "This allows a shot: they give one and take three.",
  );
  expect(describeTactic("allows", tactic("capture", 0, 7), "white")).toBe(
    "This loses material: White takes 7 for nothing.",
  );
  expect(describeTactic("misses", tactic("shot", 2, 1, { kingsTaken: 1 }), "you")).toBe(
    "You had a shot here: give two and take one. That includes a king.",
  );
  expect(describeTactic("allows", tactic("breakthrough", 0, 0, { crowns: true }), "they")).toBe(
    "This lets a man through to crown.",
  );
  expect(describeTactic("allows", tactic("breakthrough", 1, 0, { crowns: true }), "you")).toBe(
    "This lets a man through to crown. On the way you give one.",
  );
});

test("so does Japanese", async () => {
  await loadLanguage("ja");
  expect(describeTactic("allows", tactic("shot", 1, 3, { crowns: true }), "they")).toBe(
    "この手にはショットが決まります。相手は1個を取らせて3個を取ります。さらにキングもできます。",
  );
  expect(describeTactic("allows", tactic("capture", 0, 2), "black")).toBe(
    "この手は駒損になります。黒は2個をただで取ります。",
  );
});

describe.each(LANGUAGES)("%s", (language) => {
  test("has a sentence of its own for every motif and idea that the coach can name", async () => {
    await loadLanguage(language);
    expect(codes("tactic.rs")).toEqual(MOTIFS);
    const ideas = codes("hint.rs").map((idea) =>
      describeIdea({ idea, tactic: undefined, move: "" }),
    );
    const tactics = MOTIFS.map((motif) => tactic(motif, 1, 2)).flatMap((it) => [
      describeTactic("allows", it, "they"),
      describeTactic("misses", it, "you"),
      describeIdea({ idea: "tactic", tactic: it, move: "" }),
    ]);
    expect(new Set([...ideas, ...tactics]).size).toBe(7 + 3 * MOTIFS.length);
  });
});
