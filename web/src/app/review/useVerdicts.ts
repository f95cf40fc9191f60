import { useMemo, useState } from "preact/hooks";
import { engine } from "../../model/engine";
import { loadTables } from "../../model/engine/tables";
import { type Obstacle, type TaskRun, useEngineTask } from "../../model/engine/useEngineTask";
import type { Verdict } from "../../generated/engine";
import { type Game, readPosition, type Route } from "../../model/rules";
import { keepVerdicts, keptVerdicts } from "./history";
import type { Judged } from "./story";

/** Judges `route` as played after `ply` moves of `game`. */
export async function judge(game: Game, ply: number, route: Route): Promise<Verdict> {
  const { variant, fen, moves } = game;
  // A move can lead into the tables, or out of the few with five pieces.
  const ends = [route.before, route.after];
  await Promise.all(ends.map((end) => loadTables(readPosition(variant, end))));
  const line = { variant, fen, moves: moves.slice(0, ply) };
  return engine.call((calls) => calls.review(line, route.full));
}

export interface Progress {
  /** Those reviewed so far, from the first on. */
  moves: Judged[];
  /** What keeps the review from going on. */
  obstacle: Obstacle | undefined;
}

/** Reviews `game` one move at a time, so that other questions can be put to the engine between them. */
export function useVerdicts(game: Game): Progress {
  const [verdicts, setVerdicts] = useState(keptVerdicts);
  const judgeNext = async (route: Route, run: TaskRun): Promise<void> => {
    const known = [...verdicts, await judge(game, verdicts.length, route)];
    if (!run.isCurrent) return;
    setVerdicts(known);
    if (known.length === game.routes.length) keepVerdicts(known);
  };
  const next = game.routes[verdicts.length];
  const obstacle = useEngineTask(next && ((run) => judgeNext(next, run)), [next]);
  const moves = useMemo(
    () =>
      game.routes.flatMap(({ color }, index): Judged[] =>
        verdicts[index] ? [{ ...verdicts[index], color, ply: index + 1 }] : [],
      ),
    [game, verdicts],
  );
  return { moves, obstacle };
}
