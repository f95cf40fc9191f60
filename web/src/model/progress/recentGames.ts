// The player's latest games against the computer, and what is known of each.
import { localEndingOf, type LocalGame, localGames, replayLocalGame } from "../player/games";
import { type LoggedGame, reviewKey, reviewLog } from "../review/log";
import type { Color, Game, Variant } from "../rules";

/** How many of the latest games are looked at. */
const RECENT_GAMES = 3;

export interface RecentGame {
  id: string;
  saved: LocalGame;
  game: Game;
  side: Color;
  isOver: boolean;
}

/** The latest first. Replaying takes time, so only those that are `wanted` are replayed. */
function* recentGames(wanted: (saved: LocalGame) => boolean): Generator<RecentGame> {
  for (const [id, saved] of localGames.top("updated", RECENT_GAMES)) {
    const side = saved.computer?.side;
    const game = side && saved.moves.length > 0 && wanted(saved) && replayLocalGame(saved);
    if (game) yield { id, saved, game, side, isOver: localEndingOf(saved, game) !== undefined };
  }
}

export function latestGame(variant: Variant): RecentGame | undefined {
  const [latest] = recentGames((saved) => saved.variant === variant);
  return latest;
}

/** Returns `undefined` until the game has been reviewed. */
export function logEntryOf({ game }: RecentGame): LoggedGame | undefined {
  const key = reviewKey(game);
  return reviewLog.value.find((entry) => entry.key === key);
}

export function unreviewedGames(): RecentGame[] {
  return [...recentGames(() => true)].filter((recent) => recent.isOver && !logEntryOf(recent));
}
