// The arithmetic of a clock on this device. Times are in milliseconds.
import type { LocalClock } from "../../model/player/games";
import type { Color, Game } from "../../model/rules";

export function timeLeft(
  { base, increment, spent, thinking }: LocalClock,
  game: Game,
  color: Color,
): number {
  const own = spent.filter((_, ply) => game.routes[ply]?.color === color);
  const left = own.reduce((sum, used) => sum + increment * 1000 - used, base * 1000);
  return game.position.turn === color ? left - thinking : left;
}

/**
 * How much more the computer can be charged for this move. It never plans to use over two thirds of
 * its time, so any more is the fault of the device, and must not make it lose.
 */
export function computerAllowance(clock: LocalClock, game: Game): number {
  const atStart = timeLeft({ ...clock, thinking: 0 }, game, game.position.turn);
  return Math.max(0, Math.floor((atStart * 2) / 3) - clock.thinking);
}
