// What the game's page does for a game in a tournament.
import { useEffect } from "preact/hooks";
import { t } from "../../base/i18n";
import { countdownText, useSecondsUntil } from "../../base/ui/useSecondsUntil";
import { gameIdOf, seatPath, seats } from "../../model/online/seats";
import type { SessionProps } from "./gameSession";

/** The time to see this game's result, and that the next has begun, before going there. */
const NEXT_GAME_DELAY_MS = 4000;

/** Says how long is left for a first move. */
export function useNoShowWarning({ session, view, game }: SessionProps): string | undefined {
  const seconds = useSecondsUntil(view.no_show === null ? undefined : view.at + view.no_show);
  if (seconds === undefined || !session.side.value || session.seat.value?.unsent) return undefined;
  const whose = game.position.turn === session.side.value ? "yours" : "theirs";
  return t(`online-first-move-${whose}`, { time: countdownText(seconds) });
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
