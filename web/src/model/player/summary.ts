import type { Color, Ending, Position } from "../rules";

/** A game as the list on the home page shows it. */
export interface GameSummary {
  href: string;
  /** Who it is against. */
  title: string;
  /** An extra line, such as a pending offer. */
  note?: string | undefined;
  /** Online only: whether it is not over, and whether it is the player's move. */
  isLive?: boolean;
  awaitsMove?: boolean;
  /** When it last changed, in milliseconds since 1970. */
  updated: number;
  /** Called only for the games in view. Absent if the stored game is damaged. */
  state: () => GameState | undefined;
  /** A confirmation, if removing the game also ends it. */
  removalQuestion?: string | undefined;
  /** Forgets it on this device. */
  remove: () => void;
}

export interface GameState {
  position: Position;
  ending: Ending | undefined;
  /** The side played on this device, if it is one side only. */
  side: Color | undefined;
  /** Shown instead of whose turn it is. */
  status?: string | undefined;
}
