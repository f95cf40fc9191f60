import { expect, test } from "vitest";
import { DIFFICULTY_OFFSETS } from "./preferences";
import { INITIAL_RATING, rate, type Standing } from "./rating";

const NEWCOMER: Standing = { rating: INITIAL_RATING, rated: 0 };

/**
 * The ratings of 1,000 newcomers of one strength, who solve as Elo's formula says. Eight in ten lie
 * between `low` and `high`.
 */
function simulate(strength: number, puzzles: number) {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  let worstMiss = 0;
  const ratings = Array.from({ length: 1000 }, () => {
    let standing = NEWCOMER;
    while (standing.rated < puzzles) {
      const difficulty = standing.rating + DIFFICULTY_OFFSETS.normal;
      const solved = random() < 1 / (1 + 10 ** ((difficulty - strength) / 400));
      const next = rate(standing, difficulty, solved);
      worstMiss = Math.max(worstMiss, standing.rating - next.rating);
      standing = next;
    }
    return standing.rating;
  }).toSorted((a, b) => a - b);
  return { worstMiss, low: ratings[100]!, median: ratings[500]!, high: ratings[900]! };
}

test("no miss costs more than 40 points, however easy the puzzle", () => {
  expect(rate(NEWCOMER, 630, false).rating).toBe(661);
  expect(rate(NEWCOMER, 0, false).rating).toBe(660);
  expect(rate({ rating: 1500, rated: 9, streak: 9 }, 1430, false)).toEqual({
    rating: 1464,
    rated: 10,
    streak: 0,
  });
});

test.each([400, 700, 1000, 1400, 1800, 2100])(
  "a newcomer of strength %i is near it after 24 puzzles",
  (strength) => {
    const { worstMiss, low, median, high } = simulate(strength, 24);
    expect(worstMiss).toBeLessThanOrEqual(40);
    expect(Math.abs(median - strength)).toBeLessThan(60);
    expect(Math.max(strength - low, high - strength)).toBeLessThan(170);
  },
);

test("a settled rating follows Elo's formula whatever the streak, and has a floor", () => {
  const settled = { rating: 1000, rated: 500, streak: 9 };
  expect([true, false].map((solved) => rate(settled, 1400, solved).rating)).toEqual([1030, 997]);
  expect(rate({ ...settled, rating: 2500 }, 400, true).rating).toBe(2501);
  expect(rate({ rating: 310, rated: 0 }, 400, false).rating).toBe(300);
  expect(Math.abs(simulate(1000, 200).median - 1000)).toBeLessThan(20);
});
