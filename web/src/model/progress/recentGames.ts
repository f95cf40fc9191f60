// The player's latest games against the computer, and what is known of each.
import { localEndingOf, type LocalGame, localGames, replayLocalGame } from "../player/games";
import { type LoggedGame, reviewKey, reviewLog } from "../review/log";
import type { Color, Game } from "../rules";

/** How many of the latest games are looked at. */
const RECENT_GAMES = 3;

export interface RecentGame {
  id: string;
  saved: LocalGame;
  game: Game;
  side: Color;
  isOver: boolean;
  /** Absent until the game has been reviewed. */
  logged: LoggedGame | undefined;
}

/** The latest first. */
export function recentGames(): RecentGame[] {
  return localGames.top("updated", RECENT_GAMES).flatMap(([id, saved]) => {
    const game = saved.computer && replayLocalGame(saved);
    if (!game || !saved.computer || game.moves.length === 0) return [];
    const isOver = localEndingOf(saved, game) !== undefined;
    const key = isOver && reviewKey(game);
    const logged = reviewLog.value.find((entry) => entry.key === key);
    return { id, saved, game, side: saved.computer.side, isOver, logged };
  });
}
