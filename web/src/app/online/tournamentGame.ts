// What the game's page does for a game in a tournament.
import { useEffect } from "preact/hooks";
import { t } from "../../base/i18n";
import { durationText } from "../../base/ui/durationText";
import { useSecondsUntil } from "../../base/ui/useSecondsUntil";
import { gameIdOf, seatPath, seats } from "../../model/online/seats";
import { ApiError, tournamentPath } from "../../model/server/api";
import { getPlace } from "../../model/tournaments/api";
import { places, savePlace } from "../../model/tournaments/places";
import type { SessionProps } from "./gameSession";

/** The time to see this game's result, and that the next has begun, before going there. */
const NEXT_GAME_DELAY_MS = 4000;

/** Says how long is left for a first move. */
export function useNoShowWarning({ session, view, game }: SessionProps): string | undefined {
  const seconds = useSecondsUntil(view.no_show === null ? undefined : view.at + view.no_show);
  if (seconds === undefined || !session.side.value || session.seat.value?.unsent) return undefined;
  const whose = game.position.turn === session.side.value ? "yours" : "theirs";
  return t(`online-first-move-${whose}`, { time: durationText(seconds) });
}

/** The way to a game's tournament. It holds the seat's token unless the place is safely stored. */
export function tournamentHref({ session }: SessionProps, id: string): string {
  const isStored = places.get(id)?.player && places.isSaved(id);
  const token = session.side.value && !isStored ? session.token.value : undefined;
  return tournamentPath(id) + (token ? `#place=${token}` : "");
}

/**
 * A seat may have come alone, by its private link or from the cookie. Its token is also that of the
 * player's place, without which this device would not hear of the next game.
 */
export function usePlaceOfSeat({ session, view }: SessionProps): void {
  const token = session.side.value && !view.reason ? session.token.value : undefined;
  const adopt = async (id: string, own: string): Promise<void> => {
    if (places.get(id)?.player) return;
    const place = await getPlace(id, own);
    if (place instanceof ApiError || place.player === null || places.get(id)?.player) return;
    savePlace(id, place.name, { player: { number: place.player, token: own }, game: view.id });
  };
  useEffect(() => {
    if (view.tournament && token) void adopt(view.tournament.id, token);
  }, [token, session.connection.state.value]);
}

/** Once this game is over, takes the player to their next when it begins. */
export function useNextGame({ session, view }: SessionProps): void {
  const token = view.tournament && view.reason && !view.days ? session.token.value : undefined;
  const [key] =
    [...seats.all.value].find(
      ([other, seat]) =>
        seat.token === token && seat.news === "begun" && gameIdOf(other) !== view.id,
    ) ?? [];
  useEffect(() => {
    if (!key) return undefined;
    const timer = setTimeout(
      () => location.assign(seatPath(gameIdOf(key), token)),
      NEXT_GAME_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [key]);
}
