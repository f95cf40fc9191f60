import { beforeEach, expect, test } from "vitest";
import { fakeStorage } from "../../../e2e/support/fake-storage";
import { addChild, emptyTree, linkTree } from "../records/tree";
import { type Color, layoutOf, type Line, positionAt, replay } from "../rules";

// The storage module detects the browser on import, so the fake must be installed first.
fakeStorage();
const { addLines, linesOfTree, lineThrough, trainable } = await import("./add");
const { dueLines, mergeLines, MAX_LINES, trainedLines } = await import("./lines");
const { judge, nextLine, recordTry } = await import("./sitting");

const NOW = 1_800_000_000_000;
const MINUTE = 60_000;
const DAY = 1440 * MINUTE;

function line(moves: string): Line {
  return { variant: "english", fen: layoutOf("english").start, moves: moves.split(" ") };
}

const add = (moves: string, side: Color = "black") => addLines([line(moves)], { side }, NOW)![0]!;
const texts = (lines: Line[]) => lines.map(({ moves }) => moves.join(" "));

beforeEach(() => trainedLines.ids().forEach(trainedLines.remove));

test("a tree gives each side the lines that end with its own move", () => {
  let tree = emptyTree("english");
  const moves = [
    [0, "11-15"],
    [1, "23-19"],
    [2, "8-11"],
    [2, "9-14"],
    [1, "22-18"],
    [0, "9-13"],
  ] as const;
  for (const [parent, move] of moves) [tree] = addChild(tree, parent, move);
  const { root, byId } = linkTree(tree);
  const lines = linesOfTree(tree, root);
  expect(texts(trainable(lines, "black"))).toEqual([
    "11-15 23-19 8-11",
    "11-15 23-19 9-14",
    "9-13",
  ]);
  expect(texts(trainable(lines, "white"))).toEqual(["11-15 23-19", "11-15 22-18"]);
  expect(texts([lineThrough(tree, byId.get(1)!)])).toEqual(["11-15 23-19 8-11"]);
});

test("adding a line again keeps its schedule, and too many are refused whole", () => {
  const id = add("11-15");
  recordTry(id, true, NOW);
  expect(add("11-15")).toBe(id);
  expect(dueLines(NOW)).toEqual([]);
  const many = Array.from({ length: MAX_LINES }, (_, at) => line(`move-${at}`));
  expect(addLines(many, { side: "black" })).toBeUndefined();
  expect(trainedLines.ids()).toEqual([id]);
});

test("lines that part at the player's own move do not mark each other wrong", () => {
  const [first, second] = [add("11-15 23-19 8-11"), add("11-15 23-19 9-14")];
  add("11-15 23-19 7-11 22-17", "white");
  const game = replay(line("11-15 23-19 8-11"));
  const verdict = (move: string, queue: string[]) => {
    const route = positionAt(game, 2).routes.find(({ text }) => text === move)!;
    return judge({ queue, ply: 2, missed: undefined }, game, route);
  };
  expect(verdict("8-11", [first])).toEqual({ is: "right" });
  expect(verdict("9-14", [first])).toEqual({ is: "elsewhere" });
  expect(verdict("9-14", [first, second])).toEqual({ is: "branch", id: second });
  // In the line for White, that is only what the opponent plays.
  expect(verdict("7-11", [first])).toEqual({ is: "wrong" });
});

test("a move from another line is known after another order of moves", () => {
  const queue = [add("11-15 23-19 9-14 22-17 5-9"), add("9-14 22-17 11-15 23-19 6-9")];
  const game = replay(line("11-15 23-19 9-14 22-17 5-9"));
  const route = positionAt(game, 4).routes.find(({ text }) => text === "6-9")!;
  expect(judge({ queue, ply: 4, missed: undefined }, game, route)).toEqual({ is: "elsewhere" });
});

test("a forgotten line comes back soon, and a known one ever later", () => {
  const id = add("11-15");
  const due = () => trainedLines.get(id)!.review!.due;
  recordTry(id, false, NOW);
  recordTry(id, true, NOW + MINUTE);
  expect(due()).toBe(NOW + 10 * MINUTE);
  let wait = DAY - 1;
  for (let tries = 0; tries < 5; tries++) {
    const now = due();
    expect(dueLines(now)).toHaveLength(1);
    recordTry(id, true, now);
    expect(due() - now).toBeGreaterThan(wait);
    wait = due() - now;
  }
  expect(nextLine({ queue: ["a", "b"], ply: 3, missed: 0 }).queue).toEqual(["b", "a"]);
  expect(nextLine({ queue: ["a", "b"], ply: 3, missed: undefined }).queue).toEqual(["b"]);
});

test("an import keeps the record that was tried later, unless it is damaged", () => {
  const id = add("11-15");
  const fresh = trainedLines.get(id)!;
  recordTry(id, true, NOW);
  const tried = trainedLines.get(id)!;
  expect([mergeLines(fresh, tried), mergeLines(tried, fresh)]).toEqual([tried, tried]);
  expect(mergeLines(fresh, { ...tried, moves: ["11-20"] })).toBe(fresh);
});

test("a line that is added again, here or on a new device, loses neither its practice nor its name", () => {
  const id = add("11-15");
  for (const day of [0, 10, 100]) recordTry(id, true, NOW + day * DAY);
  const practised = trainedLines.get(id)!;
  const named = { side: "black", title: "Mine" } as const;
  addLines([line("11-15")], named, NOW + 101 * DAY);
  const both = { ...practised, title: "Mine" };
  expect(trainedLines.get(id)).toEqual(both);

  trainedLines.remove(id);
  addLines([line("11-15")], named, NOW + 101 * DAY);
  recordTry(id, true, NOW + 101 * DAY);
  const fresh = trainedLines.get(id)!;
  expect([mergeLines(fresh, practised), mergeLines(practised, fresh)]).toEqual([both, both]);
});
