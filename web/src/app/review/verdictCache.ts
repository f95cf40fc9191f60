// Caches a finished review in `history.state`, so that a reload or Back does not compute it again.
import type { Verdict } from "../../generated/engine";
import { replaceAddress } from "../../base/address/replaceAddress";

interface CachedReview {
  /** This script's URL. It includes a build hash, so verdicts of another release are ignored. */
  script: string;
  verdicts: Verdict[];
}

export function cacheVerdicts(verdicts: Verdict[]): void {
  replaceAddress(location.href, { script: import.meta.url, verdicts } satisfies CachedReview);
}

export function cachedVerdicts(): Verdict[] {
  const cached = history.state as CachedReview | null;
  return cached?.script === import.meta.url ? cached.verdicts : [];
}
