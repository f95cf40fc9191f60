import { useLayoutEffect, useState } from "preact/hooks";
import { engine } from "../../model/engine";
import { infiniteSearch, stopInfiniteSearch } from "../../model/engine/infinite";
import { loadTables } from "../../model/engine/tables";
import { type Obstacle, type TaskRun, useEngineTask } from "../../model/engine/useEngineTask";
import type { BestLines } from "../../generated/engine";
import type { Game } from "../../model/rules";
import { engineOn, engineOptions } from "../../model/study/study";

/** A search cannot be interrupted, so it is made in slices, the first of them short. */
const FIRST_SLICE_MS = 100;
const MAX_SLICE_MS = 500;

/** After this long on one position the search pauses to save battery, until it is resumed. */
const MAX_SEARCH_MS = 8000;

/**
 * Slices stop getting deeper after some seconds, so an infinite search is made in one piece. It
 * starts a worker, which is not worth doing for a position that the player only steps past.
 */
const BEFORE_INFINITE_MS = 1000;

export interface EngineSearch {
  /** The deepest result so far for the position on the board. */
  result: BestLines | undefined;
  state: "off" | "thinking" | "paused" | "solved" | "failed";
  resume: () => void;
  /** Why the search, or only the endgame tables, are unavailable. */
  obstacle: Obstacle | undefined;
}

type Progress = Pick<EngineSearch, "result" | "state"> & { game: Game; count: number };

/** The slice in progress. A new search waits for it, so that stale requests do not queue up. */
let runningSlice: Promise<unknown> = Promise.resolve();

export function useBestLines(game: Game): EngineSearch {
  const [latest, setLatest] = useState<Progress>();
  const [restarts, setRestarts] = useState(0);
  const on = engineOn.value && game.position.routes.length > 0;
  const resume = (): void => setRestarts((before) => before + 1);
  const { lines: count, infinite } = engineOptions.value;
  const current = latest?.game === game && latest.count === count ? latest : undefined;
  const runSearch = async (run: TaskRun): Promise<void> => {
    const { variant, fen, moves } = game;
    let result = current?.result;
    const report = (state: EngineSearch["state"]): void => {
      if (run.isCurrent) setLatest({ game, count, result, state });
    };
    await runningSlice;
    const limit = infinite ? BEFORE_INFINITE_MS : MAX_SEARCH_MS;
    for (let spent = 0; run.isCurrent && spent < limit;) {
      report("thinking");
      const time = Math.min(FIRST_SLICE_MS + spent, MAX_SLICE_MS);
      const request = engine.call((calls) => calls.lines({ variant, fen, moves }, count, time));
      runningSlice = request.catch(() => undefined);
      const next = await request;
      run.progress();
      if (next && (next.certain || next.depth > (result?.depth ?? -1))) result = next;
      if (next?.certain) return report("solved");
      spent += time;
    }
    if (!infinite || !run.isCurrent) return report("paused");
    await infiniteSearch({ variant, fen, moves }, count, (next) => {
      if (next.depth > (result?.depth ?? -1)) result = next;
      report("thinking");
    });
    report("solved");
  };
  // The search continues while endgame tables are built, and restarts when they are ready.
  const addTables = async (run: TaskRun): Promise<void> => {
    if ((await loadTables(game.position)) && run.isCurrent) resume();
  };
  const inputs = [game, restarts, count, infinite];
  useLayoutEffect(() => stopInfiniteSearch, [...inputs, on]);
  const searchObstacle = useEngineTask(on && runSearch, inputs);
  const tablesObstacle = useEngineTask(on && addTables, [game]);
  const obstacle = searchObstacle ?? tablesObstacle;
  if (!on) return { result: undefined, state: "off", resume, obstacle };
  const state = searchObstacle ? "failed" : (current?.state ?? "thinking");
  return { result: current?.result, state, resume, obstacle };
}
