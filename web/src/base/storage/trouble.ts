import { signal } from "@preact/signals";

/** Each has the message `storage-NAME`. `file` is about the file that is open for analysis. */
export type Trouble = "unwritable" | "full" | "damaged" | "newer" | "file";

/** What the player is being told about storage. */
export const storageTrouble = signal<Trouble | undefined>();

const told = new Set<Trouble>();

/** A page tells of each trouble once, or the message would be back after every move. */
export function report(trouble: Trouble): void {
  // That what is played now will be lost matters more than what is lost already.
  if (told.has(trouble) || (trouble === "damaged" && storageTrouble.peek())) return;
  told.add(trouble);
  storageTrouble.value = trouble;
}
