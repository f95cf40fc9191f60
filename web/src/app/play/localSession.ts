import type { Ending, Game } from "../../model/rules";
import type { LocalGame } from "../../model/player/games";

/** The state of a game on this device, shared by the computer and two-player screens. */
export interface LocalSession {
  id: string;
  saved: LocalGame;
  game: Game;
  ending: Ending | undefined;
  /** Stores a change. */
  update: (fields: Partial<LocalGame>) => void;
  /** Whether the latest change was made in another tab. */
  changedElsewhere: boolean;
  /** Whether the page opened with a move that has just been made on the home page. */
  openedByMove: boolean;
  /** What was odd about the address that began the game. */
  notice: string | undefined;
}
