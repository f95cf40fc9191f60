// Elo's formula, with steps that shrink as the rating settles.

export const INITIAL_RATING = 700;
const LOWEST = 300;

/** The most that one puzzle can move a new rating, and a settled one. */
const FIRST_STEP = 240;
const LAST_STEP = 32;

/** The rating after one more puzzle, when `rated` have gone before. */
export function nextRating(
  rating: number,
  rated: number,
  difficulty: number,
  solved: boolean,
): number {
  const expected = 1 / (1 + 10 ** ((difficulty - rating) / 400));
  const step = Math.max(LAST_STEP, FIRST_STEP / (1 + rated / 10));
  const change = Math.ceil(step * (solved ? 1 - expected : expected));
  return Math.max(LOWEST, rating + (solved ? change : -change));
}
