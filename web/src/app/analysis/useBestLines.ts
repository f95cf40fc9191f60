import { useState } from "preact/hooks";
import { engine } from "../../model/engine";
import { loadTables } from "../../model/engine/tables";
import { type Obstacle, type TaskRun, useEngineTask } from "../../model/engine/useEngineTask";
import type { BestLines } from "../../generated/engine";
import type { Game } from "../../model/rules";
import { engineOn } from "../../model/study/study";

const LINES = 3;

/** A search cannot be interrupted, so it is made in slices, the first of them short. */
const FIRST_SLICE_MS = 100;
const MAX_SLICE_MS = 500;

/** After this long on one position the search pauses to save battery, until it is resumed. */
const MAX_SEARCH_MS = 8000;

export interface EngineSearch {
  /** The deepest result so far for the position on the board. */
  result: BestLines | undefined;
  state: "off" | "thinking" | "paused" | "solved" | "failed";
  resume: () => void;
  /** Why the search, or only the endgame tables, are unavailable. */
  obstacle: Obstacle | undefined;
}

/** The slice in progress. A new search waits for it, so that stale requests do not queue up. */
let runningSlice: Promise<unknown> = Promise.resolve();

export function useBestLines(game: Game): EngineSearch {
  const [latest, setLatest] = useState<{ game: Game } & Pick<EngineSearch, "result" | "state">>();
  const [restarts, setRestarts] = useState(0);
  const on = engineOn.value && game.position.routes.length > 0;
  const resume = (): void => setRestarts((before) => before + 1);
  const current = latest?.game === game ? latest : undefined;
  const runSearch = async (run: TaskRun): Promise<void> => {
    const { variant, fen, moves } = game;
    let result = current?.result;
    const report = (state: EngineSearch["state"]): void => {
      if (run.isCurrent) setLatest({ game, result, state });
    };
    await runningSlice;
    for (let spent = 0; run.isCurrent && spent < MAX_SEARCH_MS;) {
      report("thinking");
      const time = Math.min(FIRST_SLICE_MS + spent, MAX_SLICE_MS);
      const request = engine.call((calls) => calls.lines({ variant, fen, moves }, LINES, time));
      runningSlice = request.catch(() => undefined);
      const next = await request;
      run.progress();
      if (next && (next.certain || next.depth > (result?.depth ?? -1))) result = next;
      if (next?.certain) return report("solved");
      spent += time;
    }
    report("paused");
  };
  // The search continues while endgame tables are built, and restarts when they are ready.
  const addTables = async (run: TaskRun): Promise<void> => {
    if ((await loadTables(game.position)) && run.isCurrent) resume();
  };
  const searchObstacle = useEngineTask(on && runSearch, [game, restarts]);
  const tablesObstacle = useEngineTask(on && addTables, [game]);
  const obstacle = searchObstacle ?? tablesObstacle;
  if (!on) return { result: undefined, state: "off", resume, obstacle };
  const state = searchObstacle ? "failed" : (current?.state ?? "thinking");
  return { result: current?.result, state, resume, obstacle };
}
