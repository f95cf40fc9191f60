import { describe, expect, test } from "vitest";
import type { Verdict } from "../../generated/engine";
import { replay } from "../rules";
import { MAX_KEPT_CHARACTERS, mergeKeptReviews } from "./kept";
import { type LoggedGame, MAX_GAMES_WITH_MISTAKES, MAX_LOGGED_GAMES } from "./log";
import { logEntry, mergeLogs, reviewKey } from "./log";
import { packVerdicts, unpackVerdicts } from "./packing";

const LINE = {
  variant: "english" as const,
  fen: "B:W21-32:B1-12",
  moves: ["11-15", "22-18", "15x22", "25x18"],
};
const GAME = replay(LINE);

const shot = { gives: 1, takes: 2, kingsTaken: 0, crowns: false, wins: false, proven: false };
const VERDICTS = [
  { before: 0.5, after: 0.5, alternative: 0.49, forced: false, best: ["11-15"], replies: [] },
  {
    before: 0.5,
    after: 0.3,
    alternative: 0.5,
    forced: false,
    mark: "blunder",
    reason: { kind: "allows", tactic: { motif: "shot", line: ["15x22", "26x17"], ...shot } },
    best: ["23-19", "8-11"],
    replies: ["15x22", "26x17"],
  },
  { before: 0.7, after: 0.7, forced: true, best: ["15x22"], replies: [] },
  {
    before: 0.3,
    after: 0.2,
    alternative: 0.3,
    forced: false,
    provenAfter: { winner: "black", moves: 3 },
    mark: "inaccuracy",
    reason: { kind: "concedes", motif: "stranded_man", line: [], squares: ["18"] },
    best: ["26x17"],
    replies: [],
  },
] as Verdict[];

describe("a kept review", () => {
  const text = packVerdicts(GAME, VERDICTS);

  test("reads back as it was, and a sound move takes few characters", () => {
    expect(unpackVerdicts(GAME, text)).toEqual(VERDICTS);
    expect(text).toMatch(/^\[\[500,500,490\],/);
  });

  test("is not used if it is damaged, too short, or holds an illegal line", () => {
    for (const bad of [text.slice(1), "[[500,500,490]]", text.replace("23-19", "23-14")])
      expect(unpackVerdicts(GAME, bad)).toBeUndefined();
  });

  test("is imported only while there is room, and once", () => {
    const review = (key: string) => ({ key, verdicts: "x".repeat(MAX_KEPT_CHARACTERS * 0.3) });
    const [own, theirs] = [["a", "b"].map(review), ["c", "a", "d"].map(review)];
    const merged = mergeKeptReviews(own, theirs);
    expect(merged.map(({ key }) => key)).toEqual(["d", "a", "b"]);
    expect(mergeKeptReviews(merged, theirs)).toEqual(merged);
  });
});

test("a game has one key however it is spelt, and another game has another", () => {
  const spelt = { ...LINE, fen: GAME.routes[0]!.before, moves: GAME.routes.map((it) => it.full) };
  expect(reviewKey(spelt)).toBe(reviewKey(LINE));
  expect(reviewKey({ ...LINE, moves: LINE.moves.slice(0, 3) })).not.toBe(reviewKey(LINE));
});

describe("the log", () => {
  const moves = VERDICTS.map((it, at) => ({ ...it, color: GAME.routes[at]!.color, ply: at + 1 }));
  const entry = logEntry(GAME, moves, "white")!;

  test("holds the player's own mistakes, the costliest first", () => {
    expect(entry.mistakes.map(({ played, topic }) => [played, topic])).toEqual([
      ["22-18", "shot"],
      ["25x18", "stranded_man"],
    ]);
    expect(logEntry(GAME, moves, "black")).toMatchObject({ accuracy: 100, mistakes: [] });
  });

  test("holds a game once, though Undo gave it a second ending", () => {
    const [first, other, second] = ["game.a", "game.b", "game.a"].map((source, at) => ({
      ...entry,
      key: `${at}`,
      source,
      at,
    }));
    const log = mergeLogs([first!, other!], [second!]);
    expect(log).toEqual([other, second]);
    expect(mergeLogs(log, [first!])).toEqual(log);
  });

  test("keeps to its limits after 2,000 games, and takes no game twice", () => {
    const games = Array.from({ length: 2000 }, (_, at) => ({ ...entry, key: `${at}`, at }));
    const log = games.reduce<LoggedGame[]>((log, game) => mergeLogs(log, [game]), []);
    expect(log).toHaveLength(MAX_LOGGED_GAMES);
    expect(log.filter(({ mistakes }) => mistakes.length > 0)).toEqual(
      games.slice(-MAX_GAMES_WITH_MISTAKES),
    );
    expect(mergeLogs(log, games)).toEqual(log);
  });
});
