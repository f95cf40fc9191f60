import { signal } from "@preact/signals";

/** Why a sync failed. Each has the message `copy-problem-NAME`. */
export type Problem = "offline" | "gone" | "large" | "host" | "newer" | "damaged" | "full";

/** Why the latest sync on this page failed. */
export const syncProblem = signal<Problem | undefined>(undefined);
