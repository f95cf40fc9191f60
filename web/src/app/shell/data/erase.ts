import { clear } from "idb-keyval";
import { getCookieSeats } from "../../../model/server/api";
import { HAS_SERVER } from "../../../base/address/hasServer";
import { ROOT } from "../../../base/address/root";
import { eraseAll } from "../../../base/storage/device";
import { libraryDatabase } from "../../../model/library/database";
import { fileDatabase } from "../../../model/library/storedFile";
import { COOKIE_SECONDS, eraseCopy } from "../../../model/copy/server";
import { disablePush } from "../../../model/push/subscription";
import { tableDatabase } from "../../../model/tables/cache";

/**
 * Erases all the player's data, and returns whether all of it could be erased. This page stores
 * nothing afterwards.
 */
export async function eraseData(): Promise<boolean> {
  // The databases are cleared, because deleting them would wait for every other tab to close its
  // connection.
  const cleared = await Promise.all(
    [fileDatabase, libraryDatabase, tableDatabase].map((database) => database.run(clear)),
  );
  document.cookie = "lang=; path=/; max-age=0";
  // Only the server can remove the cookie of seats. Setting `forget_seats` makes it do so at the
  // next request.
  if (HAS_SERVER)
    document.cookie = `forget_seats=1; path=${ROOT}api/seats; max-age=${COOKIE_SECONDS}`;
  // These read what they need before it is erased.
  const leaving = HAS_SERVER ? [eraseCopy(), disablePush()] : [];
  const erased = eraseAll();
  if (HAS_SERVER) await Promise.all([getCookieSeats(), ...leaving]);
  return erased && cleared.every(Boolean);
}
