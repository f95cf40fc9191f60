import { beforeEach, describe, expect, test, vi } from "vitest";
import { fakeStorage } from "../../../e2e/support/fake-storage";
import { samples } from "../../../e2e/support/samples";
import type { LoggedMistake } from "../review/log";
import { positionKey, type Puzzle, puzzleKey } from "./puzzle";

// The storage module detects the browser on import, so the fake must be installed first.
const device = fakeStorage();
const { notifyChange } = await import("../../base/storage/device");
const { addToLog } = await import("../review/log");
const { dueMistakeCount, findMistake } = await import("./mistakes");
const { duePuzzles, retryQueue } = await import("./queue");
const { MAX_CARDS, mergeSchedules, schedule } = await import("./schedule");
const { scheduleNext } = await import("./scheduler");
const { recordThemes, themeStatsOf } = await import("./themeStats");

const DAY = 86_400_000;

const MINED: Puzzle = {
  variant: "english",
  fen: "B:W21,22,23,27,28,29,30,32:B1,2,4,5,6,9,10,15",
  moves: ["9-14", "23-18", "14x23", "27x11"],
  mined: { difficulty: 766, themes: ["two_for_one"] },
};
const SHOT: LoggedMistake = {
  fen: "W:W21,22,23,27,28,29,30,32:B1,2,4,5,6,10,14,15",
  played: "28-24",
  best: ["23-18", "14x23", "27x11", "10-14", "28-24"],
  replies: ["4-8"],
  mark: "blunder",
  topic: "shot",
};
const QUIET: LoggedMistake = {
  fen: "B:W21-32:B1-12",
  played: "9-13",
  best: ["11-15", "23-19", "8-11"],
  replies: ["22-18"],
  mark: "mistake",
};

const review = (key: string, ...mistakes: LoggedMistake[]) =>
  addToLog({ key, variant: "english", side: "white", at: Date.now(), accuracy: 50, mistakes });

function store(key: string, text: string) {
  device.items[`naname.${key}`] = text;
  notifyChange();
}

/** Solves the puzzle whenever it is due, until it is learnt. Returns the waits, in days. */
function learn(puzzle: Puzzle) {
  const waits: number[] = [];
  for (let tries = 0; tries < 20; tries++) {
    scheduleNext(puzzle, true);
    const [card] = schedule.value.cards;
    if (!card) break;
    expect(retryQueue()).toEqual([]);
    waits.push((card.due - Date.now()) / DAY);
    vi.setSystemTime(card.due);
    expect(duePuzzles()).toEqual([puzzle]);
  }
  return waits;
}

beforeEach(() => {
  vi.setSystemTime("2027-03-01T09:00");
  for (const key of Object.keys(device.items)) delete device.items[key];
  notifyChange();
});

describe("a puzzle", () => {
  test("that is solved at once does not come back", () => {
    scheduleNext(MINED, true);
    expect(schedule.value).toEqual({ cards: [], learnt: {} });
  });

  test("that is failed is due in ten minutes, and then ever later until it is learnt", () => {
    scheduleNext(MINED, false);
    expect([duePuzzles(), retryQueue()]).toEqual([[], [MINED]]);
    vi.setSystemTime(Date.now() + 10 * 60_000);
    expect(duePuzzles()).toEqual([MINED]);
    expect(learn(MINED)).toEqual([1, 2, 6, 18]);
    expect(schedule.value.cards).toEqual([]);
  });

  test("can be tried after the clock has been put back", () => {
    scheduleNext(MINED, false);
    vi.setSystemTime(Date.now() - 9 * DAY);
    scheduleNext(MINED, true);
    expect(schedule.value.cards).toMatchObject([{ last: Date.now(), memory: { reps: 2 } }]);
  });

  test("counts towards each of its themes", () => {
    recordThemes(MINED, true);
    recordThemes({ ...MINED, mined: { difficulty: 0, themes: ["finish", "two_for_one"] } }, false);
    expect(themeStatsOf("english")).toEqual([
      { theme: "two_for_one", tried: 2, solved: 1 },
      { theme: "finish", tried: 1, solved: 0 },
    ]);
    expect(themeStatsOf("russian")).toEqual([]);
  });
});

describe("the player's own mistake", () => {
  test("is due at once: a shot to its end, and a quiet move alone", () => {
    review("a", SHOT, QUIET, { ...QUIET, fen: "W:W21-32:B1-12", mark: "inaccuracy" });
    review("b", QUIET);
    expect(duePuzzles().map(({ moves }) => moves.join(" "))).toEqual([
      "11-15",
      "23-18 14x23 27x11",
    ]);
    expect(dueMistakeCount()).toBe(2);
  });

  test("is found by its key before and after a try, unless it is damaged", () => {
    const damaged = { ...QUIET, best: ["1-32"] };
    review("a", SHOT, damaged);
    const find = ({ fen }: LoggedMistake) => findMistake(positionKey({ variant: "english", fen }));
    const puzzle = find(SHOT)!;
    expect(puzzle.mistake).toEqual({ line: ["28-24", "4-8"], topic: "shot" });
    expect([find(damaged), duePuzzles()]).toEqual([undefined, [puzzle]]);
    scheduleNext(puzzle, false);
    store("review-log", '{"v":1,"data":[]}');
    expect(find(SHOT)).toEqual(puzzle);
  });

  test("once learnt, comes back if a later game repeats it, until it is solved again", () => {
    review("a", SHOT);
    const [puzzle] = duePuzzles();
    learn(puzzle!);
    vi.setSystemTime(Date.now() + DAY);
    review("later", SHOT);
    expect(duePuzzles()).toEqual([puzzle]);
    scheduleNext(puzzle!, true);
    expect(retryQueue()).toEqual([]);
  });

  test("once learnt, is brought back by neither another review nor an earlier backup", () => {
    review("a", SHOT);
    const [puzzle] = duePuzzles();
    scheduleNext(puzzle!, true);
    const backup = schedule.value;
    vi.setSystemTime(backup.cards[0]!.due);
    expect(learn(puzzle!)).toEqual([11]);
    review("a", { ...SHOT, best: ["22-17"] });
    schedule.update((own) => mergeSchedules(own, backup));
    expect([retryQueue(), dueMistakeCount(), schedule.value.cards]).toEqual([[], 0, []]);
    // The same holds on the device that the backup came from.
    expect(mergeSchedules(backup, schedule.value)).toEqual(schedule.value);

    scheduleNext(puzzle!, false, Date.now() + 1);
    expect(mergeSchedules(schedule.value, backup).cards).toHaveLength(1);
  });
});

test("an import adds cards only while there is room, and changes nothing the second time", () => {
  const cards = (from: number) => ({
    cards: Array.from({ length: 300 }, (_, at) => ({
      puzzle: { ...MINED, fen: `${from + at}` },
      due: from,
      last: from,
    })),
    learnt: {},
  });
  const merged = mergeSchedules(cards(0), cards(250));
  expect(merged.cards).toHaveLength(MAX_CARDS);
  expect([merged.cards[249]!.due, merged.cards[250]!.due]).toEqual([0, 250]);
  expect(mergeSchedules(merged, cards(250))).toEqual(merged);
});

describe("what version 1 stored", () => {
  const sample = (key: string) => samples.find((it) => it.key === key && it.version === 1)!.text;

  test("a failed puzzle keeps its time, and is spaced as one that was failed once", () => {
    store("puzzle-queue", sample("puzzle-queue"));
    const [{ puzzle, due }] = JSON.parse(sample("puzzle-queue")).data;
    vi.setSystemTime(due - 1);
    expect([duePuzzles(), retryQueue()]).toEqual([[], [puzzle]]);
    vi.setSystemTime(due);
    expect(learn(puzzle)[0]).toBe(1);
    expect(JSON.parse(device.items["naname.puzzle-queue"]!).v).toBe(2);
  });

  test("a missed shot is a mistake that is due, and moves to the schedule", () => {
    store("missed-shots", sample("missed-shots"));
    const [{ fen, line }] = JSON.parse(sample("missed-shots")).data;
    const [puzzle] = duePuzzles();
    expect(puzzle).toMatchObject({ fen, moves: line, mistake: { topic: "shot" } });
    expect(learn(puzzle!)).toEqual([2, 11]);
    expect(retryQueue()).toEqual([]);
  });

  test("a missed shot that was solved stays solved, even if its game is reviewed again", () => {
    const shot = { variant: "english", fen: SHOT.fen, line: SHOT.best } as const;
    const seen = [puzzleKey({ ...shot, moves: shot.line })];
    const standing = { rating: 700, rated: 0, tried: 1, seen };
    store("missed-shots", JSON.stringify({ v: 1, data: [shot] }));
    store("puzzle-standing.english", JSON.stringify({ v: 1, data: standing }));
    review("a", SHOT);
    expect(retryQueue()).toEqual([]);
  });
});
