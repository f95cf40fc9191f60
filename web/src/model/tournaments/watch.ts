// Runs on every page of a device that is in a tournament, and finds the player's next game.
import { getSeat } from "../online/seats";
import { oneAtATime } from "../online/watch";
import { ApiError, tournamentPath } from "../server/api";
import { getPlace } from "./api";
import { changePlace, dropPlayer, type StoredPlace, takeSeat, unfinishedPlaces } from "./places";

const TICK_MS = 2000;
const SLOW_POLL_MS = 60_000;
/** A tournament counts as being played now for this long after the player joined or got a game. */
const ACTIVE_MS = 3 * 3_600_000;
const MAX_POLLED = 10;

/** Asks the server about a place, and stores what has become of it. */
export async function refreshPlace(id: string, { player, organiser }: StoredPlace): Promise<void> {
  const place = await getPlace(id, player?.token ?? organiser ?? "");
  if (!(place instanceof ApiError)) {
    if (place.game) takeSeat(id, place.game);
    if (place.status === "finished") changePlace(id, { finished: true });
  } else if (place.code === "no_such_tournament") changePlace(id, { finished: true });
  // The organiser has given the place to another device.
  else if (place.code === "wrong_token") dropPlayer(id, player?.token);
}

/** Returns a function that stops it. */
export function watchPlaces(): () => void {
  const polledAt = new Map<string, number>();
  const poll = oneAtATime(async () => {
    for (const [id, place] of unfinishedPlaces().slice(0, MAX_POLLED)) {
      // The tournament's own page has a socket.
      if (document.hidden || location.pathname === tournamentPath(id)) continue;
      const seat = place.game === undefined ? undefined : getSeat(place.game);
      const isInGame = seat?.game && !seat.game.reason;
      const isWaiting = place.player && !isInGame && Date.now() - place.updated < ACTIVE_MS;
      if (!isWaiting && Date.now() - (polledAt.get(id) ?? 0) < SLOW_POLL_MS) continue;
      polledAt.set(id, Date.now());
      await refreshPlace(id, place);
    }
  });
  const listening = new AbortController();
  const refresh = (): void => {
    polledAt.clear();
    poll();
  };
  document.addEventListener("visibilitychange", refresh, { signal: listening.signal });
  const timer = setInterval(poll, TICK_MS);
  poll();
  return () => {
    clearInterval(timer);
    listening.abort();
  };
}
