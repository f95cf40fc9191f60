import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { fakeStorage } from "../../../e2e/support/fake-storage";
import { puzzleKey } from "../../model/puzzles/puzzle";
import { readPosition, VARIANTS } from "../../model/rules";

const device = fakeStorage();
vi.stubGlobal("fetch", async (address: string) => new Response(readFileSync(`.${address}`)));
const { notifyChange } = await import("../../base/storage/device");
const { daysInARow, isDailyDone } = await import("../../model/puzzles/daily");
const { beginSession, dailySession, finishDrill, isCurrent, laterSession, leaveStep, recordStep } =
  await import("../../model/puzzles/dailySession");
const { scheduleNext } = await import("../../model/puzzles/scheduler");
const { addToLog } = await import("../../model/review/log");
const { planDay } = await import("./plan");

const session = () => dailySession.value!;
const at = (time: string) => vi.setSystemTime(`2027-03-${time}`);

async function begin() {
  beginSession(dailySession.value, "english", await planDay("english"));
}

function solve(steps: number) {
  for (let step = 0; step < steps; step++) {
    recordStep(session().at, "solved");
    leaveStep(session().at);
  }
}

async function practise(time: string) {
  at(time);
  await begin();
  solve(5);
  finishDrill("skipped");
}

beforeEach(() => {
  at("01T09:00");
  for (const key of Object.keys(device.items)) delete device.items[key];
  notifyChange();
});

test.each(VARIANTS)("a newcomer to %s gets five different, easy puzzles", async (variant) => {
  const puzzles = (await planDay(variant)).map((task) => task.puzzle);
  expect(new Set(puzzles.map(puzzleKey)).size).toBe(5);
  expect(Math.max(...puzzles.map(({ mined }) => mined!.difficulty))).toBeLessThan(750);
});

test("up to three that are due are mixed in, the player's own mistakes first", async () => {
  for (const { puzzle } of await planDay("english")) scheduleNext(puzzle, false);
  const mistakes = readPosition("english")
    .routes.slice(0, 2)
    .map(({ after }) => ({
      fen: after,
      played: "21-17",
      best: ["24-20"],
      replies: [],
      mark: "mistake" as const,
    }));
  addToLog({ key: "a", variant: "english", side: "white", at: 0, accuracy: 50, mistakes });
  at("02T09:00");
  const kinds = (await planDay("english")).map((it) => (it.puzzle.mistake ? "own" : it.source));
  expect(kinds).toEqual(["rated", "own", "rated", "own", "queue"]);
});

test("no step can be skipped or counted twice", async () => {
  await begin();
  leaveStep(0);
  finishDrill("solved");
  expect([session().at, isDailyDone()]).toEqual([0, false]);
  recordStep(0, "failed");
  recordStep(0, "solved");
  leaveStep(0);
  leaveStep(0);
  beginSession(null, "russian", []);
  expect([session().at, session().steps[0]!.outcome]).toEqual([1, "failed"]);
});

test("the variant can be changed only until a puzzle is finished", async () => {
  await begin();
  expect([isCurrent(session()), isCurrent(session(), "russian")]).toEqual([true, false]);
  solve(1);
  expect(isCurrent(session(), "russian")).toBe(true);
});

test("days in a row last until a whole day is missed", async () => {
  await practise("01T23:00");
  await practise("02T00:10");
  expect([daysInARow(), isDailyDone()]).toEqual([2, true]);
  at("03T23:59");
  expect([daysInARow(), isDailyDone(), isCurrent(session())]).toEqual([2, false, false]);
  at("04T00:00");
  expect(daysInARow()).toBe(0);
  await practise("04T09:00");
  expect(daysInARow()).toBe(1);
});

test.each([
  ["runs past midnight counts for the day that it began", "02T00:03", true, false],
  ["is left open overnight counts for the day that it goes on", "02T08:00", false, true],
])("a practice that %s", async (_, later, survivesReload, countsToday) => {
  at("01T23:58");
  await begin();
  solve(2);
  at(later);
  expect(isCurrent(session())).toBe(survivesReload);
  solve(3);
  finishDrill("solved");
  expect([daysInARow(), isDailyDone()]).toEqual([1, countsToday]);
});

test("an import keeps the later practice, or the one that has got further", async () => {
  await begin();
  const begun = session();
  solve(2);
  const tomorrow = { ...begun, day: begun.day + 1 };
  expect([laterSession(begun, session()), laterSession(session(), begun)]).toEqual([
    session(),
    session(),
  ]);
  expect(laterSession(session(), tomorrow)).toBe(tomorrow);
});
