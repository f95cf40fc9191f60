import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { Hint, Tactic, Verdict } from "../../generated/engine";
import { LANGUAGES, loadLanguage } from "../../base/i18n";
import { MOTIFS, topicName, TOPICS, WEAKNESSES } from "../../model/review/topics";
import { readPosition, replay } from "../../model/rules";
import { hintStep } from "./hintSteps";
import { tacticSquares } from "./targets";
import { describeTactic, describeVerdict } from "./words";

function tactic(
  motif: Tactic["motif"],
  gives: number,
  takes: number,
  more: Partial<Tactic> = {},
): Tactic {
  return {
    motif,
    gives,
    takes,
    line: [],
    kingsTaken: 0,
    crowns: false,
    wins: false,
    proven: true,
    ...more,
  };
}

/** The codes that `fn code` gives in a file of the coach's. */
function codes(file: string) {
  const source = readFileSync(`../crates/coach/src/${file}`, "utf8");
  return [...source.matchAll(/Self::\w+(?:\(_\))? => "(\w+)"/g)].map((match) => match[1]!);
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

test("a gain that is not proven is said to come with best play", async () => {
  await loadLanguage("en");
  expect(describeTactic("allows", tactic("shot", 1, 2, { proven: false }), "they")).toBe(
    "With best play, this loses material: they give one and take two.",
  );
});

test("a tactic's targets are marked where they stand before it begins", () => {
  const offer = replay({
    variant: "english",
    fen: "B:W21-32:B1-12",
    moves: ["11-15", "22-18", "15x22", "25x18"],
  });
  expect(tacticSquares("shot", offer.routes, "white")).toEqual(["11"]);
});

/** The three steps of a hint for 11-15 in the starting position. */
function steps(hint: Partial<Hint>) {
  const whole = { move: "11-15", squares: [], ...hint } as Hint;
  return [1, 2, 3].map((step) => hintStep(readPosition("english"), whole, step)!);
}

test("a hint does not mark where the piece goes until it gives the move", async () => {
  await loadLanguage("en");
  const shown = steps({ idea: "inflict", weakness: "open_back_row", squares: ["15", "31"] });
  expect(shown.map(({ marks }) => marks)).toEqual([["31"], ["11"], ["15", "31"]]);
  expect(shown.map(({ arrows }) => arrows.length)).toEqual([0, 0, 1]);
});

describe.each(LANGUAGES)("%s", (language) => {
  const expectDistinct = (texts: string[]) => expect([...new Set(texts)]).toEqual(texts);

  test("has a sentence of its own for every reason, and a name for every topic", async () => {
    await loadLanguage(language);
    expect([codes("tactic.rs"), codes("weakness.rs")]).toEqual([MOTIFS, WEAKNESSES]);
    const weaknesses = WEAKNESSES.map((motif) => {
      const reason = { kind: "concedes", motif, line: [], squares: ["15"] };
      return describeVerdict({ reason } as unknown as Verdict, "english", "black", "black");
    });
    const tactics = MOTIFS.flatMap((motif) => [
      describeTactic("allows", tactic(motif, 1, 2), "they"),
      describeTactic("misses", tactic(motif, 1, 2), "you"),
    ]);
    expectDistinct([...weaknesses, ...tactics, ...TOPICS.map(topicName)]);
  });

  test("words the three steps of every hint, each telling no more than its share", async () => {
    await loadLanguage(language);
    const ideas = codes("idea.rs").filter((idea) => !/^(tactic|inflict|avoid)$/.test(idea));
    expect(ideas).toContain("develop");
    // The first three weaknesses are facts about a move, which no hint is about.
    const hints = [
      ...ideas.map((idea) => ({ idea })),
      ...["inflict", "avoid"].flatMap((idea) =>
        WEAKNESSES.slice(3).map((weakness) => ({ idea, weakness })),
      ),
      ...MOTIFS.map((motif) => ({ idea: "tactic", tactic: tactic(motif, 1, 2) })),
      ...MOTIFS.slice(2).map((motif) => ({ tactic: tactic(motif, 1, 2, { proven: false }) })),
    ].map((hint) => steps(hint as Partial<Hint>).map(({ text }) => text));
    expectDistinct(hints.map(([idea]) => idea!));
    for (const [idea, piece, move] of hints) {
      expect(idea).not.toMatch(/11|15/);
      expect(piece).toMatch(/\b11\b(?!-)/);
      expect(move).toMatch(/11-15.*[.。].+[.。]$/);
    }
  });
});
