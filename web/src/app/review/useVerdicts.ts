import { useMemo, useState } from "preact/hooks";
import { engine } from "../../model/engine";
import { loadTables } from "../../model/engine/tables";
import { type Obstacle, type TaskRun, useEngineTask } from "../../model/engine/useEngineTask";
import type { Verdict } from "../../generated/engine";
import { type Game, readPosition, type Route } from "../../model/rules";
import { cacheVerdicts, cachedVerdicts } from "./verdictCache";
import type { ReviewedMove } from "./reviewedMoves";

/** Reviews `route` as played after `ply` moves of `game`. */
export async function reviewMove(game: Game, ply: number, route: Route): Promise<Verdict> {
  const { variant, fen, moves } = game;
  // The endgame tables may cover the position before the move, or the one after: a move can enter
  // them, or leave the few that have five pieces.
  const fens = [route.before, route.after];
  await Promise.all(fens.map((it) => loadTables(readPosition(variant, it))));
  const line = { variant, fen, moves: moves.slice(0, ply) };
  return engine.call((calls) => calls.review(line, route.full));
}

export interface ReviewProgress {
  /** The moves reviewed so far, from the first on. */
  moves: ReviewedMove[];
  /** Why the review cannot continue. */
  obstacle: Obstacle | undefined;
}

/** Reviews `game` one move at a time, so that the engine can serve other requests in between. */
export function useVerdicts(game: Game): ReviewProgress {
  const [verdicts, setVerdicts] = useState(cachedVerdicts);
  const reviewNext = async (route: Route, run: TaskRun): Promise<void> => {
    const known = [...verdicts, await reviewMove(game, verdicts.length, route)];
    if (!run.isCurrent) return;
    setVerdicts(known);
    if (known.length === game.routes.length) cacheVerdicts(known);
  };
  const next = game.routes[verdicts.length];
  const obstacle = useEngineTask(next && ((run) => reviewNext(next, run)), [next]);
  const moves = useMemo(
    () =>
      game.routes.flatMap(({ color }, index): ReviewedMove[] =>
        verdicts[index] ? [{ ...verdicts[index], color, ply: index + 1 }] : [],
      ),
    [game, verdicts],
  );
  return { moves, obstacle };
}
