import { clear } from "idb-keyval";
import { getCookieSeats } from "../../../model/server/api";
import { HAS_SERVER } from "../../../base/address/hasServer";
import { eraseAll } from "../../../base/storage/device";
import { fileDatabase } from "../../../model/records/storedFile";
import { tableDatabase } from "../../../model/tables/cache";

/** As long as the cookie of seats lasts. */
const COOKIE_SECONDS = 400 * 24 * 3600;

/** Tells whether the browser allowed all of it. This page stores nothing afterwards. */
export async function eraseData(): Promise<boolean> {
  // Emptied and not deleted, which would wait for every other tab to let go of them.
  const cleared = await Promise.all([fileDatabase.run(clear), tableDatabase.run(clear)]);
  document.cookie = "lang=; path=/; max-age=0";
  // Only the server can remove the cookie of seats. With this one it does so at the next request.
  if (HAS_SERVER) document.cookie = `forget_seats=1; path=/api/seats; max-age=${COOKIE_SECONDS}`;
  const erased = eraseAll();
  if (HAS_SERVER) await getCookieSeats();
  return erased && cleared.every(Boolean);
}
