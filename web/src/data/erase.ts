import { clear } from "idb-keyval";
import { eraseAll } from "../storage/device";
import { fileDatabase } from "../storage/file";
import { tableDatabase } from "../tables/cache";

/** Tells whether the browser allowed all of it. This page stores nothing afterwards. */
export async function eraseData(): Promise<boolean> {
  // Emptied and not deleted, which would wait for every other tab to let go of them.
  const cleared = await Promise.all([fileDatabase.ask(clear), tableDatabase.ask(clear)]);
  document.cookie = "lang=; path=/; max-age=0";
  return eraseAll() && cleared.every(Boolean);
}
