import { beforeAll, describe, expect, test } from "vitest";
import { loadLanguage } from "../../base/i18n";
import type { LinkedGame } from "../../model/links/review";
import { accuracyOf } from "../../model/review/accuracy";
import { chancesOf, opennessOf, type ReviewedMove } from "../../model/review/reviewedMoves";
import { type Color, type Game, replay, type Route } from "../../model/rules";
import { declineOf } from "./decline";
import { findingsOf } from "./findings";
import { storyOf } from "./story";

/** A game in which White starts, from White's chances in percent at the start and after each move. */
function game(...chances: number[]) {
  return chances.slice(1).map((now, index) => {
    const color = index % 2 ? "black" : "white";
    const own = (it: number) => (color === "white" ? it : 100 - it) / 100;
    const [before, after] = [own(chances[index]!), own(now)];
    const loss = (before - after) * opennessOf({ before, after });
    const mark =
      loss >= 0.17 ? "blunder" : loss >= 0.11 ? "mistake" : loss >= 0.06 ? "inaccuracy" : undefined;
    return { color, ply: index + 1, before, after, mark, best: ["best"] } as ReviewedMove;
  });
}

/** The same, where only White's moves change the chances. */
const byWhite = (start: number, ...chances: number[]) =>
  game(start, ...chances.flatMap((it) => [it, it]));

const routesOf = (moves: ReviewedMove[]) =>
  moves.map(({ color, ply }) => ({ color, text: `m${ply}`, victims: [] }) as unknown as Route);

const turn = (moves: ReviewedMove[]) => declineOf(moves)?.turningPoint?.ply;

const moments = (moves: ReviewedMove[], side?: Color) =>
  findingsOf(routesOf(moves), moves, side).moments.map(({ ply }) => ply);

function story(moves: ReviewedMove[], side?: Color, result?: LinkedGame["result"]) {
  const routes = routesOf(moves);
  const numbering = { first: 1, opener: "white" } as const;
  const linked = { game: { routes } as Game, side, result, numbering };
  return storyOf(linked, moves, findingsOf(routes, moves, side)).join(" ");
}

beforeAll(() => loadLanguage("en"));

test("the graph shows one side's chances, at the right places while it fills from the end", () => {
  const moves = game(50, 25, 75, 50);
  expect(chancesOf("black", moves)).toEqual([0.5, 0.75, 0.25, 0.5]);
  expect(Object.entries(chancesOf("white", moves.slice(2)))).toEqual([
    ["2", 0.75],
    ["3", 0.5],
  ]);
});

describe("the turning point", () => {
  test("is not a mistake that the loser recovered from", () => {
    expect(turn(game(50, 10, 50, 50, 50, 20, 20, 0))).toBe(5);
  });

  test("is not moved by a missed chance to recover", () => {
    expect(turn(game(50, 20, 90, 20, 20, 0))).toBe(1);
  });

  test("is a large mistake, not the small one before it", () => {
    expect(turn(game(45, 33, 33, 2, 0))).toBe(3);
  });

  test("is where the game went, however much a move in the lost position costs", () => {
    expect(turn(byWhite(50, 50, 36, 36, 33, 30, 22, 20, 9))).toBe(3);
    expect(turn(byWhite(50, 38, 24, 24, 0))).toBe(3);
    expect(turn(byWhite(50, 46, 42, 38, 33, 28, 24, 0))).toBeUndefined();
  });

  test("is absent from a draw, and from a game that was lost from its first position", () => {
    expect(declineOf(game(50, 38, 90, 50))).toBeUndefined();
    expect(declineOf(game(20, 5, 5, 0))).toBeUndefined();
  });
});

describe("the story", () => {
  const slide = byWhite(51, 51, 47, 42, 39, 34, 31, 27);

  test("calls a slow slide what it is, and does not call it faultless", () => {
    expect(slide.filter(({ mark }) => mark)).toEqual([]);
    expect(story(slide, "white")).toBe(
      "No one move decided it: your chances slid from 51% to 27% between moves 2 and 7.",
    );
    expect(story(slide)).not.toContain("No mistakes");
    expect(story(slide, "black")).toMatch(/their chances slid.*No mistakes were found in your/);
    expect(moments(slide, "white")).toHaveLength(3);
  });

  test("calls it a slide even if one of its steps is an inaccuracy", () => {
    expect(story(byWhite(50, 46, 39, 35, 30, 25), "white")).toContain("slid from 50% to 25%");
  });

  test("tells of a slide from which the opponent's blunder rescued the player", () => {
    const rescued = game(50, 45, 45, 40, 40, 35, 35, 30, 30, 26, 95, 95);
    expect(story(rescued, "white")).toContain("but your chances slid from 50% to 26%");
  });

  test("says how long the game was level, and where it turned", () => {
    expect(story(byWhite(50, 50, 50, 50, 50, 48, 10, 0), "white")).toBe(
      "Play was level until move 6. The game turned at move 6 (m11), when your chances fell from 48% to 10%.",
    );
  });

  test("tells of a lead that was let go, and of a resignation in a level position", () => {
    expect(story(game(50, 50, 90, 50, 50), "white", "draw")).toBe(
      "You had 90% at move 2, but let the lead go.",
    );
    expect(story(game(50, 50, 52), "white", "black")).toContain("You still had 52%");
  });

  test("calls a level game without a fall faultless", () => {
    expect(story(game(50, 49, 51, 50))).toBe(
      "Neither side ever had a clear lead. No mistakes were found in this game.",
    );
  });
});

test("the moments are the turning point and the player's costliest, in the game's order", () => {
  const moves = game(50, 43, 90, 50, 80, 55, 55, 42, 42, 30, 30, 0);
  expect(moments(moves, "white")).toEqual([3, 5, 11]);
  expect(moments(game(50, 50, 95, 95), "white")).toEqual([2]);
});

test("the best move is the one furthest ahead of the rest, and never a capture or a reply to one", () => {
  const played = ["12-16", "21-17", "11-15", "22-18", "15x22", "25x18", "8-11"];
  const { routes } = replay({ variant: "english", fen: "B:W21-32:B1-12", moves: played });
  const moves = game(50, ...routes.map(() => 50)).map((move, index) => ({
    ...move,
    alternative: index === 2 ? 0.4 : index === 3 ? 0.49 : 0,
  }));
  expect(findingsOf(routes, moves, undefined).finest?.ply).toBe(3);
  expect(findingsOf(routes, moves, "black").finest).toBeUndefined();
  // Nor is it the answer to a mistake, which the player may still want to find.
  Object.assign(moves[6]!, { mark: "mistake", best: ["11-15"] });
  expect(findingsOf(routes, moves, undefined).finest).toBeUndefined();
});

test("accuracy leaves out forced moves, and is not flattered by moves in a lost position", () => {
  expect(accuracyOf(byWhite(50, 50, 40), "white")).toBe(75);
  expect(accuracyOf(byWhite(50, 50, 0, ...Array(10).fill(0)), "white")).toBeLessThan(65);
  const forced = byWhite(50, 50).map((move) => ({ ...move, forced: true }));
  expect(accuracyOf(forced, "white")).toBeUndefined();
});
