import { signal } from "@preact/signals";

/** Each has the message `storage-NAME`. `file` is about the file that is open for analysis. */
export type StorageProblem = "unwritable" | "full" | "damaged" | "newer" | "file";

/** What the player is being told about storage. */
export const storageProblem = signal<StorageProblem | undefined>();

const told = new Set<StorageProblem>();

/** A page tells of each trouble once, or the message would be back after every move. */
export function reportStorageProblem(trouble: StorageProblem): void {
  // That what is played now will be lost matters more than what is lost already.
  if (told.has(trouble) || (trouble === "damaged" && storageProblem.peek())) return;
  told.add(trouble);
  storageProblem.value = trouble;
}
