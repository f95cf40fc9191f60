// The Elo rating, with a K-factor that shrinks as more puzzles are rated.

export const INITIAL_RATING = 700;
const MIN_RATING = 300;

/**
 * The K-factor, the most that one puzzle can change a rating, for a new and for a settled player.
 */
const INITIAL_K = 240;
const MIN_K = 32;

/** The rating after one more puzzle, when `rated` have gone before. */
export function nextRating(
  rating: number,
  rated: number,
  difficulty: number,
  solved: boolean,
): number {
  const expected = 1 / (1 + 10 ** ((difficulty - rating) / 400));
  const k = Math.max(MIN_K, INITIAL_K / (1 + rated / 10));
  const change = Math.ceil(k * (solved ? 1 - expected : expected));
  return Math.max(MIN_RATING, rating + (solved ? change : -change));
}
