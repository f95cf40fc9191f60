import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { samples } from "../../../e2e/support/samples";
import { unwrap } from "../../base/storage/kind";
import { recordLesson, lessonOn } from "../lessons/progress";
import { type LocalGame, localGames } from "../player/games";
import { settings } from "../player/settings";
import type { LoggedGame, LoggedMistake } from "../review/log";
import { type Ending, readPosition, VARIANTS } from "../rules";
import { afterMove, afterWarning } from "./aid";
import { ladderOf } from "./ladder";
import { levelStep } from "./levelStep";
import { commonMistakes, studyStep } from "./mistakes";
import {
  mergeResults,
  recordAgainst,
  recordResult,
  type Result,
  resultOf,
  resultsOf,
} from "./results";
import { LADDER, levelRatings, strengthHistory } from "./strength";

const GAME: LocalGame = {
  variant: "english",
  fen: readPosition("english").fen,
  moves: ["11-15", "22-18", "15x22", "25x18"],
  computer: { side: "black", level: 3, seed: 7 },
  aided: false,
  started: 1,
  updated: 2,
};
const WON: Ending = { winner: "black", reason: "resignation" };
const LOST: Ending = { winner: "white", reason: "resignation" };

/** `3w` is a win against level 3, and `3l*` a loss with help. */
function played(text: string): Result[] {
  return text.split(" ").map((word, at) => ({
    game: String(at),
    at,
    level: parseInt(word),
    outcome: word.includes("w") ? "won" : word.includes("l") ? "lost" : "drawn",
    aided: word.includes("*"),
  }));
}

function upgraded<T>(kind: Parameters<typeof unwrap<T>>[0], key: string): T {
  const result = unwrap(kind, JSON.parse(samples.find((sample) => sample.key === key)!.text));
  if ("fault" in result) throw new Error(result.fault);
  return result.value;
}

describe("the record", () => {
  test("counts a game once, with its first ending", () => {
    recordResult(GAME, LOST);
    recordResult({ ...GAME, aided: true, updated: 3 }, WON);
    recordResult({ ...GAME, started: 4, updated: 5 }, WON);
    recordResult({ ...GAME, started: 6, updated: 7, warned: "9-13" }, WON);
    expect(recordAgainst(resultsOf("english"), 3)).toEqual({ won: 1, drawn: 0, lost: 1, aided: 1 });
  });

  test.each<[string, Partial<LocalGame>]>([
    ["from a set position", { fen: "B:W32:B1-12" }],
    ["between two people", { computer: undefined }],
    ["that was called off", { moves: GAME.moves.slice(0, 2) }],
    ["that was called off after its ballot", { ballot: 2 }],
    [
      "in which the top level was hurried",
      { computer: { side: "black", level: 10, seed: 7, think: 0.5 } },
    ],
    [
      "in which the top level had seconds on its clock",
      {
        computer: { side: "black", level: 10, seed: 7 },
        clock: { base: 30, increment: 0, spent: [], thinking: 0 },
      },
    ],
  ])("leaves out a game %s", (_, change) => {
    expect(resultOf({ ...GAME, ...change }, LOST)).toBeUndefined();
  });

  test("leaves out a game of an earlier version, whose help is not known", () => {
    const old = { ...upgraded(localGames.kind, "game.my2x1zr7qqrvqn"), moves: GAME.moves };
    expect(resultOf(old, WON)).toBeUndefined();
    expect(resultOf({ ...old, aided: false }, WON)).toMatchObject({ level: 4, outcome: "won" });
  });

  test("merges to the same from either side, and only once", () => {
    const [first, second, third] = played("2w 3l 3d");
    const [own, theirs] = [
      [first!, third!],
      [second!, { ...first!, at: 9, aided: true }],
    ];
    const merged = mergeResults(own, theirs);
    expect(merged).toEqual([first, second, third]);
    expect([mergeResults(theirs, own), mergeResults(merged, theirs)]).toEqual([merged, merged]);
  });
});

test("the ladder marks the levels beaten without help, and the one to play next", () => {
  const levels = (text: string, mark: "isBeaten" | "isNext") =>
    ladderOf(played(text)).flatMap((rung) => (rung[mark] ? rung.level : []));
  expect(levels("1w 2w* 3l 5w 5l", "isBeaten")).toEqual([1, 5]);
  expect(levels("1w 2w", "isNext")).toEqual([3]);
  expect(levels("4l 4l 4l", "isNext")).toEqual([3]);
  expect(ladderOf([]).filter(({ isNext }) => isNext)).toEqual([]);
});

test("a warning is help only if another move is then played", () => {
  const warned = { aided: false, ...afterWarning({}, "9-13") };
  expect({ ...warned, ...afterMove(warned, "9-13") }).toEqual({ aided: false });
  expect({ ...warned, ...afterMove(warned, "9-14") }).toEqual({ aided: true });
  expect(afterWarning(warned, "9-14")).toEqual({ aided: true, warned: "9-14" });
});

test("version 1's choice of no warning is kept, and a newcomer has made none", () => {
  expect(upgraded(settings.kind, "settings").coach).toBe(false);
  expect(settings.value.coach).toBeUndefined();
});

describe("the strength", () => {
  test("uses the ladder of the benchmarks", () => {
    const section = readFileSync("../docs/benchmarks.md", "utf8").split("### Levels")[1]!;
    const shares = [...section.split("\n#")[0]!.matchAll(/(\d+)% ±/g)].map((it) => Number(it[1]));
    const columns = VARIANTS.map((_, column) =>
      shares.filter((__, at) => at % VARIANTS.length === column),
    );
    expect(VARIANTS.map((variant) => LADDER[variant])).toEqual(columns);
  });

  test("ignores games with help, and narrows as games add up", () => {
    expect(strengthHistory("english", played("9w* 9w*"))).toEqual([]);
    const history = strengthHistory("english", played("5w 5l ".repeat(20).trim()));
    const [first, last] = [history[0]!, history.at(-1)!];
    expect([first.provisional, last.provisional]).toEqual([true, false]);
    expect(last.high - last.low).toBeLessThan((first.high - first.low) / 3);
    expect(Math.abs(last.level - 5)).toBeLessThan(0.2);
  });

  test("stays on the scale of the levels", () => {
    const after = (game: string) =>
      strengthHistory("russian", played(`${game} `.repeat(500).trim())).at(-1)!;
    expect(after("1l").level).toBeCloseTo(0, 0);
    expect(after("10w").level).toBe(10);
  });

  test.each(VARIANTS)("holds the true %s level in its interval", (variant) => {
    const ratings = levelRatings(variant);
    let seed = 1;
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    // Players of levels 1 to 7 begin at level 2, and follow the advice.
    const hits = Array.from({ length: 700 }, (_, player) => {
      const truth = 1 + (player % 7);
      const results: Result[] = [];
      while (results.length < 30) {
        const level = levelStep(results)?.level ?? 2;
        const won = random() < 1 / (1 + 10 ** ((ratings[level]! - ratings[truth]!) / 400));
        results.push(...played(`${level}${won ? "w" : "l"}`));
      }
      const history = strengthHistory(variant, results);
      return [4, 29].map((at) => history[at]!.low <= truth && truth <= history[at]!.high);
    });
    const shares = [0, 1].map((at) => hits.filter((hit) => hit[at]).length / hits.length);
    expect(Math.min(...shares)).toBeGreaterThan(0.9);
  });
});

test.each([
  ["2w", "up", 3],
  ["2l 2w", "up", 3],
  ["2l 2l 2w", "confirm", 2],
  ["2l 2l 2w 2w", "up", 3],
  ["2w*", "aided", 2],
  ["10w", "top", 10],
  ["4d", "drawn", 4],
  ["3l 4l 4l", "lost", 4],
  ["4l 4l* 4l", "down", 3],
  ["1l 1l 1l", "lost", 1],
])("after %s the step is %s, at level %i", (games, why, level) => {
  expect(levelStep(played(games))).toEqual({ why, level });
});

describe("mistakes", () => {
  const mistake = (topic?: LoggedMistake["topic"], mark: LoggedMistake["mark"] = "blunder") => ({
    fen: "",
    played: "",
    best: [],
    replies: [],
    mark,
    topic,
  });
  const game = (...mistakes: LoggedMistake[]): LoggedGame => ({
    key: "",
    variant: "english",
    side: "black",
    at: 0,
    accuracy: 50,
    mistakes,
  });

  test("lead to a lesson, and once that is done to practice", () => {
    const lost = game(mistake("shot"), mistake(), mistake("centre"));
    expect(studyStep(lost)).toEqual({ kind: "lesson", topic: "shot" });
    recordLesson("english", lessonOn("english", "shot")!);
    expect(studyStep(lost)).toEqual({ kind: "puzzles", topic: "shot", theme: "two_for_one" });
    // The advice speaks of the costliest mistake, so a lesser one must not stand in for it.
    const unexplained = game(mistake(), mistake("centre"));
    expect(studyStep(unexplained)).toEqual({ kind: "retry", mistake: mistake() });
    expect(studyStep(game(mistake("shot", "inaccuracy")))).toBeUndefined();
  });

  test("are counted by kind, without inaccuracies", () => {
    const kinds = commonMistakes([
      game(mistake("shot"), mistake("capture"), mistake()),
      game(mistake("capture", "inaccuracy"), mistake("shot", "mistake")),
    ]);
    expect(kinds.map(({ topic, mistakes }) => [topic, mistakes.map(({ mark }) => mark)])).toEqual([
      ["shot", ["mistake", "blunder"]],
      ["capture", ["blunder"]],
    ]);
  });
});
