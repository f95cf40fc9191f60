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
const LONGEST_SLICE_MS = 500;

/** After this long on one position the engine rests, for the battery's sake, until asked again. */
const SPELL_MS = 8000;

export interface Search {
  /** Of the position on the board. */
  found: BestLines | undefined;
  state: "off" | "thinking" | "resting" | "certain" | "failed";
  resume: () => void;
  /** What keeps the search, or only the endgame tables, from coming. */
  obstacle: Obstacle | undefined;
}

/** The slice that the engine is busy with. Waiting for it keeps stale questions out of the queue. */
let slice: Promise<unknown> = Promise.resolve();

export function useBestLines(game: Game): Search {
  const [latest, setLatest] = useState<{ game: Game } & Pick<Search, "found" | "state">>();
  const [spells, setSpells] = useState(0);
  const on = engineOn.value && game.position.routes.length > 0;
  const resume = (): void => setSpells((before) => before + 1);
  const known = latest?.game === game ? latest : undefined;
  const think = async (run: TaskRun): Promise<void> => {
    const { variant, fen, moves } = game;
    let found = known?.found;
    const tell = (state: Search["state"]): void => {
      if (run.isCurrent) setLatest({ game, found, state });
    };
    await slice;
    for (let spent = 0; run.isCurrent && spent < SPELL_MS;) {
      tell("thinking");
      const time = Math.min(FIRST_SLICE_MS + spent, LONGEST_SLICE_MS);
      const asked = engine.call((calls) => calls.lines({ variant, fen, moves }, LINES, time));
      slice = asked.catch(() => undefined);
      const next = await asked;
      run.progress();
      if (next && (next.certain || next.depth > (found?.depth ?? -1))) found = next;
      if (next?.certain) return tell("certain");
      spent += time;
    }
    tell("resting");
  };
  // The search goes on while tables are built, and starts again when they come.
  const addTables = async (run: TaskRun): Promise<void> => {
    if ((await loadTables(game.position)) && run.isCurrent) resume();
  };
  const forSearch = useEngineTask(on && think, [game, spells]);
  const forTables = useEngineTask(on && addTables, [game]);
  const obstacle = forSearch ?? forTables;
  if (!on) return { found: undefined, state: "off", resume, obstacle };
  const state = forSearch ? "failed" : (known?.state ?? "thinking");
  return { found: known?.found, state, resume, obstacle };
}
