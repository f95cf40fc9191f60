import { afterShowing } from "../../widgets/board/animation";
import { engine } from "../../model/engine";
import { loadTables } from "../../model/engine/tables";
import { type Obstacle, type TaskRun, useEngineTask } from "../../model/engine/useEngineTask";
import type { LocalGame } from "../../model/player/games";
import type { LocalSession } from "./localSession";

export type Computer = NonNullable<LocalGame["computer"]>;

/** An instant reply is hard to follow, so wait this long after the player's move is shown. */
const REPLY_DELAY_MS = 350;

/** The only level that uses the endgame tables. */
const ENDGAME_TABLES_LEVEL = 10;

interface Obstacles {
  /** Why the computer cannot move, now or when its turn comes. */
  move: Obstacle | undefined;
  /** Why the endgame tables are unavailable. The top level plays by search meanwhile. */
  tables: Obstacle | undefined;
}

/** Makes the computer's move whenever it is its turn. */
export function useComputer(
  { saved, game, ending, update }: LocalSession,
  { side, level, seed }: Computer,
): Obstacles {
  const { variant, fen, moves } = saved;
  const prepare = (): Promise<void> => engine.call((calls) => calls.prepare(variant, level));
  const playMove = async (run: TaskRun): Promise<void> => {
    const last = game.routes.at(-1);
    const [move] = await Promise.all([
      engine.call((calls) => calls.chooseMove({ variant, fen, moves }, level, seed)),
      last && afterShowing(last, REPLY_DELAY_MS),
    ]);
    if (run.isCurrent) update({ moves: [...moves, move] });
  };
  const task = game.position.turn === side ? prepare : playMove;
  const usesTables = !ending && level === ENDGAME_TABLES_LEVEL;
  return {
    move: useEngineTask(!ending && task, [game, level]),
    tables: useEngineTask(usesTables && (() => loadTables(game.position)), [game]),
  };
}
