import { useLayoutEffect, useRef, useState } from "preact/hooks";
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
  /** Why the search, or only its infinite part or the endgame tables, are unavailable. */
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
  const { variant, fen, moves } = game;
  const report = (run: TaskRun, result: Progress["result"], state: Progress["state"]): void => {
    if (run.isCurrent) setLatest({ game, count, result, state });
  };
  const searchInSlices = async (run: TaskRun): Promise<Progress["result"]> => {
    let result = current?.result;
    await runningSlice;
    const limit = infinite ? BEFORE_INFINITE_MS : MAX_SEARCH_MS;
    for (let spent = 0; run.isCurrent && spent < limit;) {
      report(run, result, "thinking");
      const time = Math.min(FIRST_SLICE_MS + spent, MAX_SLICE_MS);
      const request = engine.call((calls) => calls.lines({ variant, fen, moves }, count, time));
      runningSlice = request.catch(() => undefined);
      const next = await request;
      run.progress();
      if (next && (next.certain || next.depth > (result?.depth ?? -1))) result = next;
      if (next?.certain) break;
      spent += time;
    }
    report(run, result, result?.certain ? "solved" : infinite ? "thinking" : "paused");
    return result;
  };
  const sliced = useRef<Promise<Progress["result"]>>(undefined);
  // A task of its own, since its worker can fail while the slices succeed and clear the failure.
  const searchOn = async (run: TaskRun): Promise<void> => {
    let result = await sliced.current;
    if (!run.isCurrent || result?.certain) return;
    await infiniteSearch({ variant, fen, moves }, count, (next) => {
      if (next.depth > (result?.depth ?? -1)) result = next;
      run.progress();
      report(run, result, "thinking");
    });
    report(run, result, "solved");
  };
  // The search continues while endgame tables are built, and restarts when they are ready.
  const addTables = async (run: TaskRun): Promise<void> => {
    if ((await loadTables(game.position)) && run.isCurrent) resume();
  };
  const inputs = [game, restarts, count, infinite];
  useLayoutEffect(() => stopInfiniteSearch, [...inputs, on]);
  const searchObstacle = useEngineTask(
    on && ((run) => (sliced.current = searchInSlices(run))),
    inputs,
  );
  const infiniteObstacle = useEngineTask(on && infinite && !searchObstacle && searchOn, inputs);
  // The slices have already downloaded the weights.
  const stalled = infiniteObstacle?.cause === "downloading" ? undefined : infiniteObstacle;
  const tablesObstacle = useEngineTask(on && addTables, [game]);
  const obstacle = searchObstacle ?? stalled ?? tablesObstacle;
  if (!on) return { result: undefined, state: "off", resume, obstacle };
  const state = searchObstacle ? "failed" : stalled ? "paused" : (current?.state ?? "thinking");
  return { result: current?.result, state, resume, obstacle };
}
