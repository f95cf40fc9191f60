// The clock of a game on this device. It stops while the page is hidden, so that a reload or a
// phone call costs no time. A pause is stored with the game, and lasts until the clock is resumed
// or a move is made.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ClockState } from "../../widgets/game/Clock";
import { type Color, opponent } from "../../model/rules";
import type { LocalClock } from "../../model/player/games";
import { computerAllowance, timeLeft } from "./clock";
import type { LocalSession } from "./localSession";

export interface ClockControls {
  face: (color: Color) => ClockState;
  /** The clock state to store with a move made now, or with an undo back to `ply` moves. */
  afterMove: () => LocalClock;
  afterUndo: (ply: number) => LocalClock;
  paused: boolean;
  setPaused: (paused: boolean) => void;
}

/** Only the tab that is being played in runs the clock. */
export function isPaused({ saved: { clock }, changedElsewhere }: LocalSession): boolean {
  return clock !== undefined && (clock.paused === true || changedElsewhere);
}

/** A person's clock waits until a person has moved, so that opening a page cannot lose a game. */
function hasStarted({ saved: { computer, ballot }, game }: LocalSession): boolean {
  const played = game.routes.slice(ballot ?? 0);
  if (!computer) return played.length > 0;
  return game.position.turn !== computer.side || played.length > 1;
}

/** `isWaiting` stops the clock while the side to move waits for something that it cannot hurry. */
export function useClock(session: LocalSession, isWaiting = false): ClockControls | undefined {
  const { saved, game, ending, update } = session;
  const { clock, computer } = saved;
  const { turn } = game.position;
  const paused = isPaused(session);
  const [hidden, setHidden] = useState(document.hidden);
  const isComputers = computer !== undefined && turn !== computer.side;
  /** How long the clock can run from its stored state. */
  const limit = clock
    ? isComputers
      ? computerAllowance(clock, game)
      : timeLeft(clock, game, turn)
    : 0;
  const isStopped = ending || paused || hidden || isWaiting || (isComputers && limit === 0);
  const running = clock && !isStopped && hasStarted(session);
  const since = useMemo(() => (running ? performance.now() : undefined), [clock, running]);

  const withElapsed = (stored: LocalClock): LocalClock => {
    const elapsed = since === undefined ? 0 : Math.round(performance.now() - since);
    return { ...stored, thinking: stored.thinking + Math.min(elapsed, limit) };
  };
  // A move may be played by a callback of an earlier render, once the engine has answered.
  const latest = useRef({ clock, withElapsed });
  latest.current = { clock, withElapsed };

  useLayoutEffect(() => {
    const storeElapsed = (): void => {
      if (running && latest.current.clock === clock) update({ clock: withElapsed(clock) });
    };
    const onVisibility = (): void => {
      // A page that is closing renders no more, so this cannot be left to the clean-up.
      if (document.hidden) storeElapsed();
      setHidden(document.hidden);
    };
    document.addEventListener("visibilitychange", onVisibility);
    return () => {
      document.removeEventListener("visibilitychange", onVisibility);
      storeElapsed();
    };
  }, [since]);

  useLayoutEffect(() => {
    if (!running) return undefined;
    const onLimit = (): void =>
      update({
        clock: { ...clock, thinking: clock.thinking + limit },
        ...(!isComputers && { declared: { winner: opponent(turn), reason: "time" } }),
      });
    const timer = setTimeout(onLimit, limit);
    // Otherwise a long think would turn the screen off, and so stop the clock.
    const wakeLock = navigator.wakeLock?.request().catch(() => undefined);
    return () => {
      clearTimeout(timer);
      void wakeLock?.then((lock) => lock?.release());
    };
  }, [since]);

  if (!clock) return undefined;
  const snapshot = (): LocalClock => latest.current.withElapsed(latest.current.clock ?? clock);
  return {
    face: (color) => ({
      left: timeLeft(clock, game, color),
      since: color === turn ? since : undefined,
    }),
    afterMove: () => {
      const now = snapshot();
      return { ...now, spent: [...now.spent, now.thinking], thinking: 0, paused: false };
    },
    afterUndo: (ply) => ({
      ...clock,
      spent: clock.spent.slice(0, ply),
      // Between people, taking a move back must not win time.
      thinking: computer ? 0 : (clock.spent[ply] ?? 0),
    }),
    paused,
    setPaused: (next) => update({ clock: { ...snapshot(), paused: next } }),
  };
}
