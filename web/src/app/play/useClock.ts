// The clock of a game on one device. It starts with the first move, and stands while the page is
// out of sight: a reload or a phone call costs nobody any time. A pause is stored with the game,
// and lasts until it is lifted or a move is made.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { ClockState } from "../../widgets/game/Clock";
import { type Color, type Game, opponent } from "../../model/rules";
import type { LocalClock } from "../../model/player/games";
import type { Table } from "./table";

interface RunningClock {
  face: (color: Color) => ClockState;
  /** The clock as it is to be stored with a move that is made now, or with one taken back. */
  afterMove: () => LocalClock;
  afterUndo: () => LocalClock;
  /** The clock as it stands now. */
  reading: () => LocalClock;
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

export function useClock(table: Table): RunningClock | undefined {
  const { saved, game, ending, change, elsewhere } = table;
  const { clock } = saved;
  const { turn } = game.position;
  // Only the tab that is being played in runs the clock.
  const paused = clock?.paused === true || elsewhere;
  const [hidden, setHidden] = useState(document.hidden);
  const running =
    clock && !ending && !paused && !hidden && game.routes.length > (saved.ballot ?? 0);
  const since = useMemo(() => (running ? performance.now() : undefined), [clock, running]);

  const read = (stored: LocalClock): LocalClock => {
    const passed = since === undefined ? 0 : Math.round(performance.now() - since);
    return { ...stored, thinking: stored.thinking + passed };
  };
  const stop = (): void => {
    if (running) change({ clock: read(clock) });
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
    const fall = (): void =>
      change({
        clock: { ...clock, thinking: clock.thinking + left },
        declared: { winner: opponent(turn), reason: "time" },
      });
    const timer = setTimeout(fall, left);
    // Otherwise a long think would turn the screen off, and so stop the clock.
    const awake = navigator.wakeLock?.request().catch(() => undefined);
    return () => {
      clearTimeout(timer);
      void awake?.then((lock) => lock?.release());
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
        spent: [...clock.spent, read(clock).thinking],
        thinking: 0,
        paused: false,
      }),
      afterUndo: () => ({
        ...clock,
        spent: clock.spent.slice(0, -1),
        thinking: clock.spent.at(-1) ?? 0,
      }),
      reading: () => read(clock),
      paused,
      setPaused: (next) => change({ clock: { ...read(clock), paused: next } }),
    }
  );
}
