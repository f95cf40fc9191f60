import { useEffect, useState } from "preact/hooks";
import { type RecentGame, unreviewedGames } from "../../model/progress/recentGames";
import { useGameReview } from "../../model/review/useGameReview";

/** Reviewing waits this long, so that it does not slow the page while it opens. */
const DELAY_MS = 1000;

/** Reviews, one at a time, the latest games that the player left before their review was done. */
export function ReviewBacklog(): null {
  const [waiting, setWaiting] = useState<RecentGame[]>([]);
  useEffect(() => {
    const timer = setTimeout(() => setWaiting(unreviewedGames()), DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  const next = waiting.at(-1);
  const { finished } = useGameReview(next?.game, next?.side);
  useEffect(() => {
    if (finished) setWaiting(waiting.slice(0, -1));
  }, [next, finished]);
  return null;
}
