import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { animationTime } from "../../widgets/board/animation";
import { nextTask } from "../../base/ui/nextTask";
import { bookMove } from "../../model/book";
import { engine } from "../../model/engine";
import { loadTables } from "../../model/engine/tables";
import { type Obstacle, type TaskRun, useEngineTask } from "../../model/engine/useEngineTask";
import type { LocalGame } from "../../model/player/games";
import { settings } from "../../model/player/settings";
import { TOP_LEVEL } from "../../model/player/setup";
import { THINK_LIMITS, USUAL_THINK } from "../../model/player/timeControl";
import { timeLeft } from "./clock";
import type { LocalSession } from "./localSession";
import { affordable, difficultyOf, pauseFor, type TimeLeft } from "./replyTime";
import { type ClockControls, isPaused, useClock } from "./useClock";

export type Computer = NonNullable<LocalGame["computer"]>;

interface ComputerState {
  clock: ClockControls | undefined;
  /** Why the computer cannot move, now or when its turn comes. */
  move: Obstacle | undefined;
  /** Why the endgame tables are unavailable. The top level plays by search meanwhile. */
  tables: Obstacle | undefined;
}

function timeOfMover({ saved: { clock }, game }: LocalSession): TimeLeft | undefined {
  if (!clock) return undefined;
  const remaining = Math.max(0, timeLeft(clock, game, game.position.turn));
  return { remaining, increment: clock.increment * 1000 };
}

/** Lasts while the player's move is shown, and then while the computer seems to think. */
async function pause(session: LocalSession, level: number): Promise<void> {
  // Judging the difficulty would otherwise join the task that draws the move.
  await nextTask();
  const last = session.game.routes.at(-1);
  const difficulty = settings.value.quickReplies ? 0 : difficultyOf(session.game);
  const wait = last ? animationTime(last) + pauseFor(level, difficulty, Math.random()) : 0;
  return new Promise((done) => setTimeout(done, affordable(wait, timeOfMover(session))));
}

/**
 * Makes the computer's move whenever it is its turn, and runs the game's clock. The computer's time
 * runs only while it thinks, and the player's not while `playerWaits` for the engine.
 */
export function useComputer(
  session: LocalSession,
  { side, level, seed, think }: Computer,
  playerWaits: boolean,
): ComputerState {
  const { saved, game, ending, update } = session;
  const { variant, fen, moves } = saved;
  const paused = isPaused(session);
  const isItsTurn = game.position.turn !== side;
  const [thinking, setThinking] = useState<TaskRun>();
  const clock = useClock(session, isItsTurn ? !thinking?.isCurrent : playerWaits);

  // A search cannot be interrupted, and a long one would hold up the next hint, move or review.
  const isInLongSearch = useRef(false);
  useLayoutEffect(
    () => () => {
      if (isInLongSearch.current) engine.stop();
      isInLongSearch.current = false;
    },
    [game, paused, !ending],
  );

  /** Loads what the level needs, and returns its move from the opening book if it has one. */
  const prepare = async (): Promise<string | undefined> => {
    await engine.call((calls) => calls.prepare(variant, level));
    const usesBook = await engine.call((calls) => calls.usesBook(level));
    return usesBook ? bookMove(game.position, seed) : undefined;
  };
  const playMove = async (run: TaskRun): Promise<void> => {
    const shown = pause(session, level);
    const fromBook = await prepare();
    if (!run.isCurrent) return;
    run.progress();
    const seconds = think ?? (clock ? THINK_LIMITS.max : undefined);
    const time = { most: seconds && Math.round(seconds * 1000), ...timeOfMover(session) };
    isInLongSearch.current =
      !fromBook && level === TOP_LEVEL && (seconds ?? USUAL_THINK) > USUAL_THINK;
    setThinking(run);
    try {
      const line = { variant, fen, moves };
      const move =
        fromBook ?? (await engine.call((calls) => calls.chooseMove(line, level, seed, time)));
      if (run.isCurrent) isInLongSearch.current = false;
      await shown;
      if (run.isCurrent) update({ moves: [...moves, move], clock: clock?.afterMove() });
    } finally {
      setThinking((latest) => (latest === run ? undefined : latest));
    }
  };
  const task = isItsTurn && !paused ? playMove : prepare;
  const usesTables = !ending && level === TOP_LEVEL;
  return {
    clock,
    move: useEngineTask(!ending && task, [game, level, paused]),
    tables: useEngineTask(usesTables && (() => loadTables(game.position)), [game, paused]),
  };
}
