// The clock of a two-player game on one device. It starts with the first move, and stops while the
// page is hidden, so that a reload or a phone call costs no time. A pause is stored with the game,
// and lasts until the clock is resumed or a move is made.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { ClockState } from "../../widgets/game/Clock";
import { type Color, type Game, opponent } from "../../model/rules";
import type { LocalClock } from "../../model/player/games";
import type { LocalSession } from "./localSession";

interface ClockControls {
  face: (color: Color) => ClockState;
  /** The clock state to store with a move made now, or with an undo. */
  afterMove: () => LocalClock;
  afterUndo: () => LocalClock;
  /** The clock state now, including the time spent on the current move. */
  snapshot: () => LocalClock;
  paused: boolean;
  setPaused: (paused: boolean) => void;
}

function timeLeft(
  { base, increment, spent, thinking }: LocalClock,
  game: Game,
  color: Color,
): number {
  const own = spent.filter((_, ply) => game.routes[ply]?.color === color);
  const left = own.reduce((sum, used) => sum + increment * 1000 - used, base * 1000);
  return game.position.turn === color ? left - thinking : left;
}

export function useClock(session: LocalSession): ClockControls | undefined {
  const { saved, game, ending, update, changedElsewhere } = session;
  const { clock } = saved;
  const { turn } = game.position;
  // Only the tab that is being played in runs the clock.
  const paused = clock?.paused === true || changedElsewhere;
  const [hidden, setHidden] = useState(document.hidden);
  const running =
    clock && !ending && !paused && !hidden && game.routes.length > (saved.ballot ?? 0);
  const since = useMemo(() => (running ? performance.now() : undefined), [clock, running]);

  const withElapsed = (stored: LocalClock): LocalClock => {
    const elapsed = since === undefined ? 0 : Math.round(performance.now() - since);
    return { ...stored, thinking: stored.thinking + elapsed };
  };
  const stop = (): void => {
    if (running) update({ clock: withElapsed(clock) });
  };

  useLayoutEffect(() => {
    const onVisibility = (): void => {
      if (document.hidden) stop();
      setHidden(document.hidden);
    };
    document.addEventListener("visibilitychange", onVisibility);
    return () => document.removeEventListener("visibilitychange", onVisibility);
  }, [since]);

  useLayoutEffect(() => {
    if (!running) return undefined;
    const left = timeLeft(clock, game, turn);
    const onFlagFall = (): void =>
      update({
        clock: { ...clock, thinking: clock.thinking + left },
        declared: { winner: opponent(turn), reason: "time" },
      });
    const timer = setTimeout(onFlagFall, left);
    // Otherwise a long think would turn the screen off, and so stop the clock.
    const wakeLock = navigator.wakeLock?.request().catch(() => undefined);
    return () => {
      clearTimeout(timer);
      void wakeLock?.then((lock) => lock?.release());
    };
  }, [since]);

  return (
    clock && {
      face: (color) => ({
        left: timeLeft(clock, game, color),
        since: color === turn ? since : undefined,
      }),
      afterMove: () => ({
        ...clock,
        spent: [...clock.spent, withElapsed(clock).thinking],
        thinking: 0,
        paused: false,
      }),
      afterUndo: () => ({
        ...clock,
        spent: clock.spent.slice(0, -1),
        thinking: clock.spent.at(-1) ?? 0,
      }),
      snapshot: () => withElapsed(clock),
      paused,
      setPaused: (next) => update({ clock: { ...withElapsed(clock), paused: next } }),
    }
  );
}
