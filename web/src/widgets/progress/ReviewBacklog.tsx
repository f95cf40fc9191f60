import { useEffect, useState } from "preact/hooks";
import type { RecentGame } from "../../model/progress/recentGames";
import { useGameReview } from "../../model/review/useGameReview";

/** Reviews, one at a time, those of `games` that the player left before their review was done. */
export function ReviewBacklog({ games }: { games: RecentGame[] }): null {
  const [waiting, setWaiting] = useState<RecentGame[]>([]);
  // In an effect, so that the page is drawn before the engine starts.
  useEffect(() => setWaiting(games.filter(({ isOver, logged }) => isOver && !logged)), []);
  const next = waiting.at(-1);
  const { finished } = useGameReview(next?.game, next?.side);
  useEffect(() => {
    if (finished) setWaiting(waiting.slice(0, -1));
  }, [next, finished]);
  return null;
}
