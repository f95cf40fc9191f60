import { expect, test } from "vitest";
import { fakeStorage } from "../../../e2e/support/fake-storage";
import { replay } from "../rules";

// The storage module detects the browser on import, so the fake must be installed first.
fakeStorage();
const { seats } = await import("../online/seats");
const { localGames } = await import("../player/games");
const { sourceOf } = await import("./ownGame");

const START = { variant: "english" as const, fen: "B:W21-32:B1-12" };
const game = (...moves: string[]) => replay({ ...START, moves });

test("a game is the player's own only if they had that side of it on this device", () => {
  const computer = { side: "black" as const, level: 2, seed: 1 };
  const save = (id: string, updated: number, ...moves: string[]) =>
    localGames.set(id, { ...START, moves, computer, started: 0, updated });
  save("old", 0, "11-15", "22-18");
  for (let at = 1; at < 9; at++) save(`damaged${at}`, at, "1-32", "22-18");
  const seen = { ...START, moves: ["9-13"], seq: 1, status: "over", reason: null, paired: true };
  seats.set("abc", { token: "t", side: "white", updated: 0, game: seen });

  expect(sourceOf(game("11-15", "22-18"), "black")).toBe("game.old");
  expect(sourceOf(game("11-15", "22-18"), "white")).toBeUndefined();
  expect(sourceOf(game("11-15", "23-19"), "black")).toBeUndefined();
  expect(sourceOf(game("9-13"), "white")).toBe("seat.abc");
  expect(sourceOf(game("9-13"), "black")).toBeUndefined();
});
