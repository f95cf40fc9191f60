// The Elo rating. A miss costs little, and a newcomer who keeps solving climbs ever faster.

export const INITIAL_RATING = 700;
const MIN_RATING = 300;

/** The most that one miss can cost. */
const MAX_LOSS = 40;

/** The K-factor falls from the first of these to the second over the first `SETTLING` puzzles. */
const INITIAL_K = 64;
const SETTLED_K = 32;
const SETTLING = 60;

/**
 * While a rating settles, each success after a streak of this length has a larger K-factor, since
 * the puzzles are probably far too easy.
 */
const LUCKY_STREAK = 2;
const MAX_BOOST = 5;

export interface Standing {
  rating: number;
  /** How many puzzles have been rated, and how many of the latest were solved in a row. */
  rated: number;
  streak?: number | undefined;
}

/** The standing after one more puzzle. */
export function rate(standing: Standing, difficulty: number, solved: boolean): Standing {
  const { rating, rated, streak = 0 } = standing;
  const expected = 1 / (1 + 10 ** ((difficulty - rating) / 400));
  const newness = Math.max(0, 1 - rated / SETTLING);
  const k = SETTLED_K + (INITIAL_K - SETTLED_K) * newness;
  const boost = 1 + newness * Math.min(MAX_BOOST - 1, Math.max(0, streak + 1 - LUCKY_STREAK));
  const change = solved
    ? Math.ceil(k * boost * (1 - expected))
    : -Math.min(MAX_LOSS, Math.ceil(k * expected));
  return {
    rating: Math.max(MIN_RATING, rating + change),
    rated: rated + 1,
    streak: solved ? streak + 1 : 0,
  };
}
