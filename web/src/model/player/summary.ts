import type { Color, Ending, Position } from "../rules";

/** A game as the list on the home page shows it. */
export interface GameSummary {
  href: string;
  /** Who it is against. */
  title: string;
  /** A line under its state, such as an offer that stands. */
  note?: string | undefined;
  /** When it last changed, in milliseconds since 1970. */
  updated: number;
  /** Called only for the games in view. Absent if the stored game is damaged. */
  state: () => GameState | undefined;
  /** Asked before it is removed, if that does more than forget it. */
  removalQuestion?: string | undefined;
  /** Forgets it on this device. */
  remove: () => void;
}

export interface GameState {
  position: Position;
  ending: Ending | undefined;
  /** The side played on this device, if it is one side only. */
  side: Color | undefined;
  /** Said in place of whose turn it is. */
  status?: string | undefined;
}
