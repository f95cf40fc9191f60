import { signal } from "@preact/signals";

/** Each has the message `storage-NAME`. `file` is about a file that the library could not store. */
export type StorageProblem = "unwritable" | "full" | "damaged" | "newer" | "file";

/** The problem that the banner is showing. */
export const storageProblem = signal<StorageProblem | undefined>();

const reported = new Set<StorageProblem>();

/** Shows each problem once per page, or the message would come back after every move. */
export function reportStorageProblem(problem: StorageProblem): void {
  // A warning that new moves are not being saved matters more than one about old, damaged data.
  if (reported.has(problem) || (problem === "damaged" && storageProblem.peek())) return;
  reported.add(problem);
  storageProblem.value = problem;
}
