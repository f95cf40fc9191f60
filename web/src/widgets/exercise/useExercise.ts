import { useMemo, useState } from "preact/hooks";
import { afterShowing } from "../board/animation";
import { engine } from "../../model/engine";
import { type Obstacle, type TaskRun, useEngineTask } from "../../model/engine/useEngineTask";
import { type Game, type Line, replay, type Route } from "../../model/rules";
import { type Script, type ScriptProgress, scriptProgress } from "./script";

/** Long enough to see one's own move before it is answered. */
const REPLY_DELAY_MS = 550;

/** Strong enough to punish a mistake in a small position, and quick on a phone. */
const ENGINE_LEVEL = 8;

export interface Exercise extends ScriptProgress {
  game: Game;
  /** Whether the reader may move. */
  canMove: boolean;
  /** Why the computer cannot reply, if it cannot. */
  obstacle: Obstacle | undefined;
  play: (move: string) => void;
  /** Goes back to the position after `plies` moves. */
  rewind: (plies: number) => void;
}

/** Most readers never leave the script, and so never download the engine. */
function computerMove(line: Line): Promise<string> {
  return engine.call((calls) => calls.chooseMove(line, ENGINE_LEVEL, 0));
}

/**
 * Plays the replies to the reader's moves: from the script or, once the reader leaves it, by the
 * engine.
 */
export function useExercise(script: Script, initialMoves: string[] = []): Exercise {
  const { variant, fen, turn } = script.start;
  const [moves, setMoves] = useState(initialMoves);
  const game = useMemo(() => replay({ variant, fen, moves }), [moves]);
  const { stage, next } = scriptProgress(script, game.routes);
  const over = stage === "solved" || stage === "failed" || game.ending !== undefined;
  const play = (move: string): void => setMoves([...moves, move]);

  const answer = async (played: Route, run: TaskRun): Promise<void> => {
    const pause = afterShowing(played, REPLY_DELAY_MS);
    const [reply] = await Promise.all([
      next[0]?.full ?? computerMove({ variant, fen, moves }),
      pause,
    ]);
    if (run.isCurrent) play(reply);
  };
  const last = game.routes.at(-1);
  const obstacle = useEngineTask(!over && last?.color === turn && ((run) => answer(last, run)), [
    game,
  ]);

  return {
    game,
    stage,
    next,
    canMove: !over && game.position.turn === turn,
    obstacle,
    play,
    rewind: (plies) => setMoves(moves.slice(0, plies)),
  };
}
