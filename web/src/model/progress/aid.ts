// Keeps track of the help that a player takes from the coach's warnings.
import type { LocalGame } from "../player/games";

type Aid = Pick<LocalGame, "aided" | "warned">;

/** The change to store when a hint is taken or a move is undone. */
export const AIDED: Aid = { aided: true, warned: undefined };

/** The change to store when `move` is played. Only playing a warned move ignores its warning. */
export function afterMove({ warned }: Aid, move: string): Aid {
  return warned === undefined || warned === move ? { warned: undefined } : AIDED;
}

/**
 * The change to store when the coach warns of `move`. It is stored before the player answers, since
 * a reload takes the move back too.
 */
export function afterWarning(aid: Aid, move: string): Aid {
  return { ...afterMove(aid, move), warned: move };
}
