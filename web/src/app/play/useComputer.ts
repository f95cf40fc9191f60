import { afterShowing } from "../../widgets/board/animation";
import { engine } from "../../model/engine";
import { loadTables } from "../../model/engine/tables";
import { type Obstacle, type TaskRun, useEngineTask } from "../../model/engine/useEngineTask";
import type { LocalGame } from "../../model/player/games";
import type { Table } from "./table";

export type Computer = NonNullable<LocalGame["computer"]>;

/** An instant answer is hard to follow, so one waits this long after the player's move is shown. */
const PAUSE_MS = 350;

/** The one level that plays endings from the tables. */
const PERFECT_LEVEL = 10;

interface Obstacles {
  /** What keeps the computer from moving, now or when its turn comes. */
  move: Obstacle | undefined;
  /** What keeps the tables from the top level, which searches meanwhile. */
  tables: Obstacle | undefined;
}

/** Has the computer move whenever it is its turn. */
export function useComputer(
  { saved, game, ending, change }: Table,
  { side, level, seed }: Computer,
): Obstacles {
  const { variant, fen, moves } = saved;
  const prepare = (): Promise<void> => engine.call((calls) => calls.prepare(variant, level));
  const answer = async (run: TaskRun): Promise<void> => {
    const last = game.routes.at(-1);
    const [move] = await Promise.all([
      engine.call((calls) => calls.chooseMove({ variant, fen, moves }, level, seed)),
      last && afterShowing(last, PAUSE_MS),
    ]);
    if (run.isCurrent) change({ moves: [...moves, move] });
  };
  const task = game.position.turn === side ? prepare : answer;
  const perfect = !ending && level === PERFECT_LEVEL;
  return {
    move: useEngineTask(!ending && task, [game, level]),
    tables: useEngineTask(perfect && (() => loadTables(game.position)), [game]),
  };
}
