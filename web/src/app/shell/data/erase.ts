import { clear } from "idb-keyval";
import { getSeats } from "../../../model/server/api";
import { ONLINE } from "../../../base/address/online";
import { eraseAll } from "../../../base/storage/device";
import { fileDatabase } from "../../../model/records/storedFile";
import { tableDatabase } from "../../../model/tables/cache";

/** As long as the cookie of seats lasts. */
const COOKIE_SECONDS = 400 * 24 * 3600;

/** Tells whether the browser allowed all of it. This page stores nothing afterwards. */
export async function eraseData(): Promise<boolean> {
  // Emptied and not deleted, which would wait for every other tab to let go of them.
  const cleared = await Promise.all([fileDatabase.ask(clear), tableDatabase.ask(clear)]);
  document.cookie = "lang=; path=/; max-age=0";
  // Only the server can remove the cookie of seats. With this one it does so at the next request.
  if (ONLINE) document.cookie = `forget_seats=1; path=/api/seats; max-age=${COOKIE_SECONDS}`;
  const erased = eraseAll();
  if (ONLINE) await getSeats();
  return erased && cleared.every(Boolean);
}
