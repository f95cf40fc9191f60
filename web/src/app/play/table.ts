import type { ComponentChildren } from "preact";
import type { Ending, Game } from "../../model/rules";
import type { LocalGame } from "../../model/player/games";

/** A game on this device, as both kinds of opponent are handed it. */
export interface Table {
  saved: LocalGame;
  game: Game;
  ending: Ending | undefined;
  /** Stores a change. */
  change: (fields: Partial<LocalGame>) => void;
  /** Whether the latest change was made in another tab. */
  elsewhere: boolean;
  notice: ComponentChildren;
}
