// Keeps this device's place in step with the tournament, and takes its player to each new game.
import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { useShownAgain } from "../../base/ui/useShownAgain";
import { changeSeat, findSeatKey, getSeat, seatPath, seats } from "../../model/online/seats";
import { ApiError } from "../../model/server/api";
import { enter, getPlace } from "../../model/tournaments/api";
import { changePlace, placePath, savePlace, takeSeat } from "../../model/tournaments/places";
import { refreshPlace } from "../../model/tournaments/watch";
import { latestPairing, sideOf } from "./pairings";
import type { TournamentProps } from "./session";

export function linkedToken(): string | undefined {
  return /^#place=(\w+)/.exec(location.hash)?.[1];
}

/** Stores the place of a private link. Returns whether that is still to be done. */
export function useLinkedPlace({ session }: TournamentProps): boolean {
  const [token, setToken] = useState(linkedToken);
  const isConnected = session.connection.state.value === "open";
  const take = async (linked: string): Promise<void> => {
    const place = await getPlace(session.id, linked);
    if (place instanceof ApiError && place.isTransient) return;
    const own = session.place.peek()?.player;
    if (place instanceof ApiError) session.failure.value = t("tournament-link-dead");
    else if (place.player === null) savePlace(session.id, place.name, { organiser: linked });
    // Storing it would lose this device's own place.
    else if (own && own.number !== place.player) session.failure.value = t("tournament-link-other");
    else {
      const game = own?.token === linked ? session.place.peek()?.game : undefined;
      savePlace(session.id, place.name, { player: { number: place.player, token: linked }, game });
    }
    // The token leaves the address, where it might be shared by mistake or shown on a projector.
    history.replaceState(
      null,
      "",
      placePath(session.id, place instanceof ApiError ? undefined : linked),
    );
    setToken(undefined);
  };
  useEffect(() => void (token && take(token)), [isConnected]);
  return token !== undefined;
}

export function usePlace({ session, view }: TournamentProps, followsGames: boolean): void {
  const place = session.place.value;
  const shown = useShownAgain();
  const isConnected = session.connection.state.value === "open";
  const pairing = latestPairing(view, place?.player?.number);
  const side = pairing && sideOf(pairing, place?.player?.number);
  const game = pairing?.result === null ? pairing.game : null;

  useEffect(() => {
    if (view.status === "finished" && place && !place.finished)
      changePlace(view.id, { finished: true });
  }, [view.status, place]);

  // The response to a join may have been lost, or the organiser may have replaced the token.
  useEffect(() => {
    if (place?.entering && isConnected) void session.send(() => enter(view, ""));
    else if (place?.player && isConnected) void refreshPlace(view.id, place);
  }, [isConnected, shown, game]);

  useEffect(() => {
    if (game && side) takeSeat(view.id, { id: game, side });
  }, [game, place?.player?.token]);

  // The seat's news is cleared on the way, so that Back does not lead into the game again.
  const key =
    game && seats.all.value.size > 0 ? findSeatKey(game, place?.player?.token) : undefined;
  const isNew = key !== undefined && getSeat(key)?.news === "begun";
  useEffect(() => {
    if (!game || !key || !isNew || !followsGames || document.hidden) return;
    changeSeat(key, () => ({ news: undefined }));
    location.assign(seatPath(game, place?.player?.token));
  }, [isNew, followsGames, shown]);
}
