import { expect, test } from "vitest";
import { readPosition, replay } from "../../model/rules";
import { computerAllowance, timeLeft } from "./clock";
import { affordable, difficultyOf, pauseFor, SHORTEST_PAUSE_MS } from "./replyTime";

const english = (moves: string, fen = readPosition("english").fen) =>
  replay({ variant: "english", fen, moves: moves.split(" ").filter(Boolean) });

const MIDDLE_GAME = "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24";

test("a forced move takes the shortest pause, and a tense position the longest", () => {
  const pause = (moves: string) => pauseFor(3, difficultyOf(english(moves)), 0.5);
  expect(pause("11-15 22-18")).toBe(SHORTEST_PAUSE_MS);
  expect(pause("11-15")).toBeGreaterThan(SHORTEST_PAUSE_MS);
  expect(pause("11-15")).toBeLessThan(700);
  expect(pause(MIDDLE_GAME)).toBeGreaterThan(1400);
});

test("no pause reaches two and a half seconds, and the top level does not pretend", () => {
  expect(pauseFor(9, 1, 1)).toBeLessThan(2500);
  expect(pauseFor(9, 1, 0)).toBeLessThan(pauseFor(9, 1, 1));
  expect(pauseFor(10, 1, 1)).toBe(SHORTEST_PAUSE_MS);
});

test.each([
  [1000, 0],
  [60_000, 0],
  [1000, 3_600_000],
])("a hundred of the longest pauses leave time on a clock of %i + %i ms", (base, increment) => {
  let remaining = base;
  for (let move = 0; move < 100; move++) {
    remaining -= affordable(3000, { remaining, increment });
    expect(remaining).toBeGreaterThan(base / 20);
    remaining += increment;
  }
});

test("a pause is cut only when time is short", () => {
  expect(affordable(2000, undefined)).toBe(2000);
  expect(affordable(2000, { remaining: 180_000, increment: 0 })).toBe(2000);
  expect(affordable(2000, { remaining: 4000, increment: 0 })).toBe(100);
});

test("however often a move is interrupted, the computer keeps a third of its time", () => {
  const game = english("11-15");
  const clock = { base: 3, increment: 0, spent: [0], thinking: 500 };
  expect(computerAllowance(clock, game)).toBe(1500);
  const stalled = { ...clock, thinking: 2000 };
  expect(computerAllowance(stalled, game)).toBe(0);
  expect(timeLeft(stalled, game, "white")).toBe(1000);
});
