// Runs on every page: flushes the outbox, syncs the cookie, and polls the games that are not in
// view.
import { getGame, openGameId, ApiError } from "../server/api";
import { cookieKeys, isCookieCurrent, syncCookie } from "./cookie";
import { saveLastSeen } from "./lastSeen";
import { deleteGame, deliver, hasUnsent } from "./outbox";
import { gameIdOf, isUncheckedRematch, pendingJoins, type Seat, getSeat, seats } from "./seats";
import { join } from "./start";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const TICK_MS = 2000;
const FAST_POLL_MS = 3000;
/** The most games that are polled. */
const MAX_POLLED = 30;

/** When each game was last fetched since the page came into view. */
const fetchedAt = new Map<string, number>();

/** The polling interval of a game: `Infinity` for once only, and `undefined` for never. */
function intervalOf({ game, updated }: Seat, isHome: boolean): number | undefined {
  const [age, details] = [Date.now() - updated, game?.details];
  if (!game?.reason || details?.offers.length) {
    return (details?.clock && details.times?.running) || age < 30 * MINUTE ? FAST_POLL_MS : MINUTE;
  }
  if (details?.rematch ?? details?.tournament) return undefined;
  // A finished game may yet get a rematch, mostly while its players review it.
  if (age < 10 * MINUTE) return 2 * FAST_POLL_MS;
  return isHome && (!details || age < 7 * DAY) ? Infinity : undefined;
}

async function fetchGames(isHome: boolean): Promise<void> {
  const polled = [...seats.all.peek()]
    .filter(([key, seat]) => !seat.deleted && gameIdOf(key) !== openGameId())
    .map(([key, seat]) => ({ key, seat, interval: intervalOf(seat, isHome) ?? 0 }))
    .filter(({ interval }) => interval > 0)
    .toSorted((a, b) => a.interval - b.interval || b.seat.updated - a.seat.updated);
  for (const { key, interval } of polled.slice(0, MAX_POLLED)) {
    const last = fetchedAt.get(key);
    if (last !== undefined && Date.now() - last < interval) continue;
    const view = await getGame(gameIdOf(key));
    if (view instanceof ApiError && view.isTransient) return;
    fetchedAt.set(key, view instanceof ApiError ? Infinity : Date.now());
    const seat = getSeat(key);
    if (view instanceof ApiError) {
      // The seat came back from the cookie, but the host has deleted its game.
      if (seat && !seat.game && view.code === "no_such_game") void deleteGame(key);
    } else if (seat && isUncheckedRematch(seat) && view.reason) seats.remove(key);
    else saveLastSeen(view);
  }
}

/**
 * Recovers the seat of a join whose response was lost. If the seat is still free, it is left free.
 */
async function recoverJoins(): Promise<void> {
  for (const id of pendingJoins.all.peek().keys()) {
    const view = await getGame(id);
    if (!(view instanceof ApiError) && view.white && view.black) await join(id);
  }
}

/** Returns a function that runs `task`, unless it is still running. */
export function oneAtATime(task: () => Promise<unknown>): () => void {
  let isRunning = false;
  return () => {
    if (isRunning) return;
    isRunning = true;
    void task().finally(() => (isRunning = false));
  };
}

export function watchGames(isHome: boolean): void {
  const showsSeats = isHome || openGameId() !== undefined;
  const sync = oneAtATime(async () => {
    const isNeeded = showsSeats || seats.all.peek().size > 0;
    while (isNeeded && !isCookieCurrent() && (await syncCookie()));
  });
  const send = oneAtATime(async () => {
    for (const [key, seat] of seats.all.peek()) if (hasUnsent(seat)) await deliver(key);
  });
  const poll = oneAtATime(async () => document.hidden || (await fetchGames(isHome)));
  const tick = (): void => [sync, send, poll].forEach((task) => task());
  const refresh = (): void => {
    fetchedAt.clear();
    tick();
    if (isHome) void recoverJoins();
  };
  cookieKeys.subscribe(() => [sync, poll].forEach((task) => task()));
  refresh();
  setInterval(tick, TICK_MS);
  addEventListener("online", refresh);
  addEventListener("pageshow", (event) => event.persisted && refresh());
  document.addEventListener("visibilitychange", () => !document.hidden && refresh());
}
