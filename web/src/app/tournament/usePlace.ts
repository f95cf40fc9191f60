// Keeps this device's place in step with the tournament, and takes its player to each new game.
import { useEffect, useState } from "preact/hooks";
import { replaceAddress } from "../../base/address/replaceAddress";
import { t } from "../../base/i18n";
import { useShownAgain } from "../../base/ui/useShownAgain";
import { changeSeat, findSeatKey, getSeat, seatPath, seats } from "../../model/online/seats";
import { ApiError } from "../../model/server/api";
import { enter, getPlace } from "../../model/tournaments/api";
import {
  changePlace,
  placePath,
  places,
  savePlace,
  takeSeat,
} from "../../model/tournaments/places";
import { refreshPlace } from "../../model/tournaments/watch";
import { latestPairing, sideOf } from "./pairings";
import type { TournamentProps } from "./session";

const RETRY_MS = 2000;

export function linkedToken(): string | undefined {
  return /^#place=(\w+)/.exec(location.hash)?.[1];
}

/** Stores the place of a private link. Returns whether that is still to be done. */
export function useLinkedPlace({ session }: TournamentProps): boolean {
  const [token, setToken] = useState(linkedToken);
  const [attempt, setAttempt] = useState(0);
  const take = async (linked: string): Promise<void> => {
    const place = await getPlace(session.id, linked);
    if (place instanceof ApiError && place.isTransient) {
      session.failure.value = place.message;
      setTimeout(() => setAttempt(attempt + 1), RETRY_MS);
      return;
    }
    session.failure.value = undefined;
    const own = session.place.peek()?.player;
    const isOwnInUse = session.view
      .peek()
      ?.standings.some(
        ({ player, attendance }) => player === own?.number && attendance !== "removed",
      );
    if (place instanceof ApiError) session.failure.value = t("tournament-link-dead");
    else if (place.player === null) savePlace(session.id, place.name, { organiser: linked });
    // Storing it would lose this device's own place.
    else if (isOwnInUse && own?.number !== place.player)
      session.failure.value = t("tournament-link-other");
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
  useEffect(() => void (token && take(token)), [attempt]);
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

  // A place that could not be stored would be lost at a reload.
  useEffect(() => {
    const token = place?.organiser ?? place?.player?.token;
    if (token && followsGames && !places.isSaved(view.id))
      replaceAddress(`${location.search}#place=${token}`);
  }, [place]);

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
