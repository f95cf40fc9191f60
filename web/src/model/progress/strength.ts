// A playing strength, as a computer level. docs/progress.md has the method. It keeps a probability
// for every rating, because Glicko's normal curve is far too sure of itself after a run of wins.
import { TOP_LEVEL } from "../player/setup";
import type { Variant } from "../rules";
import type { Outcome, Result } from "./results";

/** The percentage that each level from 2 up scores against the one below: docs/benchmarks.md. */
export const LADDER: Record<Variant, number[]> = {
  english: [74, 80, 74, 76, 80, 84, 85, 83, 83],
  russian: [62, 72, 78, 81, 78, 81, 78, 75, 63],
  brazilian: [65, 68, 75, 72, 80, 76, 77, 70, 67],
  international: [75, 74, 82, 83, 80, 82, 82, 85, 97],
  pool: [67, 67, 80, 80, 84, 80, 76, 74, 63],
  italian: [77, 83, 78, 82, 83, 84, 84, 80, 78],
  spanish: [74, 64, 72, 74, 80, 76, 78, 71, 63],
  czech: [72, 64, 68, 76, 79, 80, 80, 68, 63],
};

/** The Elo points between the ratings that are considered. */
const STEP = 25;

/** Before the first game, the likeliest level, and how widely players spread around it in Elo. */
const FIRST_LEVEL = 2;
const FIRST_SPREAD = 300;

/** How far a player's real strength may move from one game to the next: a standard deviation. */
const DRIFT = 15;

/** While its interval is wider than this many Elo points, a strength is only a first guess. */
const PROVISIONAL_WIDTH = 450;

/** The Elo points that multiply the odds of winning by e. */
const SCALE = 400 / Math.LN10;

const POINTS = { won: 1, drawn: 0.5, lost: 0 };

/** Levels here are fractional, from 0 to 10. */
export interface Strength {
  /** The time of the game that led to it. */
  at: number;
  level: number;
  /** The 95% interval. */
  low: number;
  high: number;
  provisional: boolean;
}

/** The Elo rating of each level. Level 0 is put as far below level 1 as level 2 is above it. */
export function levelRatings(variant: Variant): number[] {
  const steps = LADDER[variant].map((share) => SCALE * Math.log(share / (100 - share)));
  let rating = 0;
  return [0, ...[...steps.slice(0, 1), ...steps].map((step) => (rating += step))];
}

function levelOf(rating: number, ratings: number[]): number {
  const below = ratings.findLastIndex((level) => level <= rating);
  const [from, to] = [ratings[below], ratings[below + 1]];
  if (from === undefined) return 0;
  return to === undefined ? TOP_LEVEL : below + (rating - from) / (to - from);
}

/** The probability of an outcome for a player who is `lead` Elo points stronger. */
function likelihood(lead: number, outcome: Outcome): number {
  const expected = 1 / (1 + Math.exp(-lead / SCALE));
  return expected ** POINTS[outcome] * (1 - expected) ** (1 - POINTS[outcome]);
}

/** Lets the weights drift, applies Bayes' rule, and scales them to a sum of 1. */
function update(weights: Float64Array, likelihoods: Float64Array): void {
  const moved = (DRIFT / STEP) ** 2 / 2;
  let [below, sum] = [weights[0] ?? 0, 0];
  for (let at = 0; at < weights.length; at++) {
    const here = weights[at] ?? 0;
    const above = at + 1 < weights.length ? (weights[at + 1] ?? 0) : here;
    sum += weights[at] = (here + moved * (below + above - 2 * here)) * (likelihoods[at] ?? 0);
    below = here;
  }
  for (let at = 0; at < weights.length; at++) weights[at] = (weights[at] ?? 0) / sum;
}

/** The rating below which `share` of the weight lies. */
function quantile(weights: Float64Array, share: number): number {
  let [at, left] = [0, share];
  while (at < weights.length - 1 && left > (weights[at] ?? 0)) left -= weights[at++] ?? 0;
  return STEP * (at - 0.5 + left / (weights[at] ?? 1));
}

/** The strength after each unaided game. */
export function strengthHistory(variant: Variant, results: Result[]): Strength[] {
  const ratings = levelRatings(variant);
  const length = Math.ceil((Math.max(...ratings) + FIRST_SPREAD) / STEP);
  /** Tabulates `of` for each rating's lead over `level`. */
  const against = (level: number, of: (lead: number) => number): Float64Array =>
    Float64Array.from({ length }, (_, at) => of(at * STEP - (ratings[level] ?? 0)));
  // The Cauchy distribution has long tails, so a club player's first wins are believed.
  const weights = against(FIRST_LEVEL, (lead) => 1 / (1 + (lead / FIRST_SPREAD) ** 2));
  const tables = new Map<string, Float64Array>();
  return results
    .filter(({ aided }) => !aided)
    .map(({ at, level, outcome }) => {
      const key = outcome + level;
      const table = tables.get(key) ?? against(level, (lead) => likelihood(lead, outcome));
      tables.set(key, table);
      update(weights, table);
      const [low, high] = [quantile(weights, 0.025), quantile(weights, 0.975)];
      return {
        at,
        level: levelOf(quantile(weights, 0.5), ratings),
        low: levelOf(low, ratings),
        high: levelOf(high, ratings),
        provisional: high - low > PROVISIONAL_WIDTH,
      };
    });
}
