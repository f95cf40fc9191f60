// Keeps a copy of the seats in a cookie that the server sets, and restores those that local
// storage has lost. Safari clears local storage after a week without a visit.
import { computed, signal } from "@preact/signals";
import { getCookieSeats, putCookieSeats, ApiError } from "../server/api";
import type { Seated } from "../server/protocol";
import { gameIdOf, isUncheckedRematch, saveSeat, type Seat, seats } from "./seats";

/** As many as the server's cookie holds. */
const MAX_SEATS = 50;

/**
 * Whether this page has tried to restore seats. Until then, a spectator may turn out to be a
 * player.
 */
export const cookieWasRead = signal(false);

/** The seats that belong in the cookie, by key. Unfinished games come first if room is short. */
function chosenSeats(all: ReadonlyMap<string, Seat>): [string, Seat][] {
  const isOver = ({ game }: Seat): number => Number(Boolean(game?.reason));
  return [...all]
    .filter(([, seat]) => !seat.deleted && !isUncheckedRematch(seat))
    .toSorted(([, a], [, b]) => isOver(a) - isOver(b) || b.updated - a.updated)
    .slice(0, MAX_SEATS);
}

/** The keys of the seats that belong in the cookie. When this changes, the cookie needs a sync. */
export const cookieKeys = computed(() =>
  chosenSeats(seats.all.value)
    .map(([key]) => key)
    .toSorted()
    .join(),
);

let syncedKeys: string | undefined;
let latestSync = Promise.resolve(true);

export function isCookieCurrent(): boolean {
  return syncedKeys === cookieKeys.peek();
}

/** Returns false if it must be retried. Calls run one after another. */
export function syncCookie(): Promise<boolean> {
  latestSync = latestSync.then(sync, sync).finally(() => (cookieWasRead.value = true));
  return latestSync;
}

async function sync(): Promise<boolean> {
  // The cookie is always read first, so that a page whose storage was cleared never overwrites it.
  const cookie = await getCookieSeats();
  if (cookie instanceof ApiError && cookie.isTransient) return false;
  const inCookie = cookie instanceof ApiError ? [] : cookie.seats;
  for (const { id, side, token } of inCookie) saveSeat(id, side, token);

  const keys = cookieKeys.peek();
  const isInCookie = ({ id, token }: Seated): boolean =>
    inCookie.some((seat) => seat.id === id && seat.token === token);
  const wanted = chosenSeats(seats.all.peek()).flatMap(([key, { side, token }]) => {
    const seat = { id: gameIdOf(key), side, token };
    // A page still has its seats in memory after the data is erased. They must not go back in.
    return seats.isSaved(key) || isInCookie(seat) ? [seat] : [];
  });
  if (wanted.length !== inCookie.length || !wanted.every(isInCookie)) {
    const response = await putCookieSeats({ seats: wanted });
    if (response instanceof ApiError && response.isTransient) return false;
  }
  syncedKeys = keys;
  return true;
}
