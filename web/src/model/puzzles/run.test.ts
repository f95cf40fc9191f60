import { beforeEach, expect, test, vi } from "vitest";
import { fakeStorage } from "../../../e2e/support/fake-storage";
import type { Puzzle } from "./puzzle";

const device = fakeStorage();
const { notifyChange } = await import("../../base/storage/device");
const { answer, bestScores, isOver, latestRun, missedIn, scoreOf, startRun, stopRun, timeLeft } =
  await import("./run");

const puzzle = (plies: number): Puzzle => ({
  variant: "russian",
  fen: `${plies}`,
  moves: Array.from({ length: plies }, () => ""),
});
const PUZZLES = [4, 2, 3].map(puzzle);

const run = () => latestRun.value!;
const wait = (seconds: number) => vi.setSystemTime(Date.now() + seconds * 1000);
const play = (isRight: boolean) => wait(1) && answer(run(), isRight);

beforeEach(() => {
  vi.setSystemTime("2027-03-01T09:00");
  for (const key of Object.keys(device.items)) delete device.items[key];
  notifyChange();
  startRun("russian", PUZZLES);
});

test("a puzzle scores at its last move, and a miss costs ten seconds", () => {
  play(true);
  expect([scoreOf(run()), run().wanted]).toEqual([0, 3]);
  play(true);
  play(false);
  expect([scoreOf(run()), timeLeft(run()), missedIn(run())]).toEqual([1, 167_000, [PUZZLES[1]]]);
  play(true);
  expect([isOver(run()), bestScores.value]).toEqual([true, { russian: 2 }]);
  expect(Object.keys(device.items)).toEqual(["naname.puzzle-run", "naname.puzzle-run-best"]);
});

test("time passes while the player is away, and a late answer does not count", () => {
  play(true);
  wait(178);
  expect(isOver(run())).toBe(false);
  expect([play(true), isOver(run()), scoreOf(run())]).toEqual([false, true, 0]);
});

test("a clock that is put back gives no time beyond the last move", () => {
  wait(59);
  play(true);
  wait(-3600);
  expect(timeLeft(run())).toBe(120_000);
});

test("a second tab can neither restart the run nor answer a move twice", () => {
  const seen = run();
  play(false);
  startRun("russian", PUZZLES);
  expect([answer(seen, true), run().results]).toEqual([false, [false]]);
});

test("a worse run leaves the best score, and each variant has its own", () => {
  for (const isRight of [true, true, true, true]) play(isRight);
  startRun("russian", PUZZLES);
  for (const isRight of [false, true]) play(isRight);
  stopRun();
  expect([run().record, scoreOf(run()), bestScores.value]).toEqual([3, 1, { russian: 3 }]);
  startRun("english", PUZZLES);
  expect(run().record).toBe(0);
});
