// The latest finished reviews, so that a game is judged only once.
import * as v from "valibot";
import { stored } from "../../base/storage";

/** The oldest are dropped past this many characters, a twentieth of what browsers allow a site. */
export const MAX_KEPT_CHARACTERS = 250_000;

const KeptReview = v.object({
  /** From `reviewKey`. */
  key: v.string(),
  /** From `packVerdicts`. It is text so that only the review that is opened has to be read. */
  verdicts: v.string(),
});

export type KeptReview = v.InferOutput<typeof KeptReview>;

/** Oldest first. */
export const keptReviews = stored<KeptReview[]>("reviews", v.array(KeptReview), []);

/** The latest of `reviews` that fit within the limit. */
function capped(reviews: KeptReview[]): KeptReview[] {
  let characters = 0;
  const lastDropped = reviews.findLastIndex(
    (review) => (characters += JSON.stringify(review).length) > MAX_KEPT_CHARACTERS,
  );
  return reviews.slice(lastDropped + 1);
}

export function keepReview(review: KeptReview): void {
  if (capped([review]).length === 0) return;
  keptReviews.update((kept) => capped([...kept.filter(({ key }) => key !== review.key), review]));
}

/** Imported reviews count as the oldest, and are added only while there is room. */
export function mergeKeptReviews(own: KeptReview[], theirs: KeptReview[]): KeptReview[] {
  const known = new Set(own.map(({ key }) => key));
  return capped([...theirs.filter(({ key }) => !known.has(key)), ...own]);
}
