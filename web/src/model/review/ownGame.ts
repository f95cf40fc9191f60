// Tells the player's own games from others. A review's address cannot, since it may have been shared.
import { seats } from "../online/seats";
import { localGames } from "../player/games";
import type { Color, Game, Line } from "../rules";
import { reviewKey } from "./key";

/** The game is nearly always one of this many latest, so the rest need not be read. */
const LIKELY_GAMES = 5;

/** The storage key of the game or seat in which the player had `side` of `game`, if there is one. */
export function sourceOf(game: Game, side: Color): string | undefined {
  const key = reviewKey(game);
  const isSame = ({ variant, fen, moves }: Line): boolean => {
    if (variant !== game.variant || moves.length !== game.moves.length) return false;
    try {
      return reviewKey({ variant, fen, moves }) === key;
    } catch {
      return false;
    }
  };
  const local = (count: number): string | undefined => {
    const found = localGames
      .top("updated", count)
      .find(([, saved]) => saved.computer?.side === side && isSame(saved));
    return found && `game.${found[0]}`;
  };
  const online = (): string | undefined => {
    const found = [...seats.all.value].find(
      ([, seat]) => seat.side === side && seat.game && isSame(seat.game),
    );
    return found && `seat.${found[0]}`;
  };
  return local(LIKELY_GAMES) ?? online() ?? local(Infinity);
}
