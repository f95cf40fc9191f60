import { useMemo, useState } from "preact/hooks";
import { afterShowing } from "../../../widgets/board/animation";
import { engine } from "../../../model/engine";
import { type Obstacle, type TaskRun, useEngineTask } from "../../../model/engine/useEngineTask";
import { type Game, type Line, replay, type Route } from "../../../model/rules";
import { type Script, type Standing, standing } from "./script";

/** Long enough to see one's own move before it is answered. */
const PAUSE_MS = 550;

/** Strong enough to punish a mistake in a small position, and quick on a phone. */
const LEVEL = 8;

export interface Exercise extends Standing {
  game: Game;
  /** Whether the reader may move. */
  mine: boolean;
  /** What keeps the computer from answering. */
  obstacle: Obstacle | undefined;
  play: (move: string) => void;
  /** Goes back to the position after `plies` moves. */
  rewind: (plies: number) => void;
}

/** Most readers never leave the script, and so never download the engine. */
function computerMove(line: Line): Promise<string> {
  return engine.call((calls) => calls.chooseMove(line, LEVEL, 0));
}

/** Answers the reader from the script and, once they have left it, with the computer. */
export function useExercise(script: Script): Exercise {
  const { variant, fen, turn } = script.start;
  const [moves, setMoves] = useState<string[]>([]);
  const game = useMemo(() => replay({ variant, fen, moves }), [moves]);
  const { stage, next } = standing(script, game.routes);
  const over = stage === "solved" || stage === "failed" || game.ending !== undefined;
  const play = (move: string): void => setMoves([...moves, move]);

  const answer = async (played: Route, run: TaskRun): Promise<void> => {
    const pause = afterShowing(played, PAUSE_MS);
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
    mine: !over && game.position.turn === turn,
    obstacle,
    play,
    rewind: (plies) => setMoves(moves.slice(0, plies)),
  };
}
