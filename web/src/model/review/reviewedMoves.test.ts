import { expect, test } from "vitest";
import { chancesOf, keyMove, type ReviewedMove, turningPoint } from "./reviewedMoves";

/** A game in which White starts, from White's chances at the start and after each move. */
function game(...chances: number[]) {
  return chances.slice(1).map((now, index): ReviewedMove => {
    const color = index % 2 ? "black" : "white";
    const [before, after] = [chances[index]!, now].map((it) => (index % 2 ? 1 - it : it)) as [
      number,
      number,
    ];
    const mark = before - after > 0.1 ? "mistake" : undefined;
    return {
      color,
      ply: index + 1,
      before,
      after,
      mark,
      forced: false,
      reason: undefined,
      best: [],
    };
  });
}

test("the graph shows every move from one side's point of view", () => {
  expect(chancesOf("black", game(0.5, 0.25, 0.75))).toEqual([0.5, 0.75, 0.25]);
});

test("a mistake that the loser recovered from is not the turning point", () => {
  expect(turningPoint(game(0.5, 0.1, 0.5, 0.5, 0.5, 0.2, 0.2, 0))?.ply).toBe(5);
});

test("a missed chance to recover does not move the turning point", () => {
  expect(turningPoint(game(0.5, 0.2, 0.9, 0.2, 0.2, 0))?.ply).toBe(1);
});

test("a large mistake is the turning point, not the small one before it", () => {
  expect(turningPoint(game(0.45, 0.33, 0.33, 0.02, 0))?.ply).toBe(3);
});

test("the winner is shown the loser's mistake", () => {
  expect(keyMove(game(0.5, 0.38, 0.95, 1), "white")?.ply).toBe(2);
});

test("a draw has no turning point, and opens at the user's costliest move", () => {
  const drawn = game(0.5, 0.38, 0.9, 0.5);
  expect(turningPoint(drawn)).toBeUndefined();
  expect([keyMove(drawn, "white")?.ply, keyMove(drawn, "black")?.ply]).toEqual([3, 2]);
});

test("a game that was lost from its first position has no turning point", () => {
  expect(turningPoint(game(0.2, 0.05, 0.05, 0))).toBeUndefined();
});
