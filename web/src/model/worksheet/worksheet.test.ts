import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { countWithTheme } from "../puzzles/packs";
import { THEMES } from "../puzzles/puzzle";
import { replay, VARIANTS } from "../rules";
import { findExercises } from "./puzzles";
import { type Exercise, exerciseKey, MAX_EXERCISES, withAdded, withMoved } from "./worksheet";

vi.setConfig({ testTimeout: 60_000 });
vi.stubGlobal("fetch", (url: string) => Promise.resolve(new Response(readFileSync(`.${url}`))));

const exercise = (fen: string, answer = ""): Exercise => ({
  variant: "english",
  fen,
  bottom: "white",
  question: "",
  answer,
});

test("a position is listed once, keeps its place, and moves only within the list", () => {
  const [a, b] = [exercise("a"), exercise("b")];
  expect(withAdded([a, b], [exercise("a", "new")])).toEqual([exercise("a", "new"), b]);
  expect(withMoved([a, b], exerciseKey(a), 1)).toEqual([b, a]);
  expect(withMoved([a, b], exerciseKey(a), -1)).toEqual([a, b]);
  expect(withMoved([a, b], "gone", 1)).toEqual([a, b]);
  const many = Array.from({ length: MAX_EXERCISES }, (_, index) => exercise(String(index)));
  expect(withAdded(many, [a])).toEqual(many);
});

test.each(VARIANTS)(
  "each answer in %s is played from its diagram, by the side at the bottom",
  async (variant) => {
    const found = await findExercises(
      { variant, theme: undefined, grade: "mixed", count: 6 },
      [],
      "seed",
    );
    expect(new Set(found.map(exerciseKey)).size).toBe(6);
    for (const { fen, answer, bottom } of found) {
      const moves = answer.split(" ").filter((word) => !/[.…]$/.test(word));
      expect(replay({ variant, fen, moves }).routes[0]?.color).toBe(bottom);
    }
  },
);

test("a theme that runs out gives what it has, and nothing twice", async () => {
  const [theme] = THEMES.filter((it) => countWithTheme("english", it) > 0).toSorted(
    (a, b) => countWithTheme("english", a) - countWithTheme("english", b),
  );
  const order = { variant: "english", theme, grade: "easy", count: 5000 } as const;
  const all = await findExercises(order, [], "one");
  expect(all.length).toBeGreaterThan(1);
  expect(all.every(({ themes }) => themes?.includes(theme!))).toBe(true);
  const rest = await findExercises(order, all.slice(1), "two");
  expect(rest.map(exerciseKey)).toEqual([exerciseKey(all[0]!)]);
});
