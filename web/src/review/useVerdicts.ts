import { useEffect, useMemo, useState } from "preact/hooks";
import { engine } from "../engine";
import { bringTables } from "../engine/endings";
import type { Verdict } from "../generated/engine";
import { type Game, readPosition, type Route } from "../rules";
import { keepVerdicts, keptVerdicts } from "./history";
import type { Judged } from "./story";

/** Judges `route` as played after `ply` moves of `game`. */
export async function judge(game: Game, ply: number, route: Route): Promise<Verdict> {
  const { variant, fen, moves } = game;
  // A move can lead into the tables, or out of the few with five pieces.
  const ends = [route.before, route.after];
  await Promise.all(ends.map((end) => bringTables(readPosition(variant, end))));
  const line = { variant, fen, moves: moves.slice(0, ply) };
  return engine.ask((calls) => calls.review(line, route.full));
}

export interface Progress {
  /** Those reviewed so far, from the first on. */
  moves: Judged[];
  /** Given if the engine has failed. */
  resume: (() => void) | undefined;
}

/** Reviews `game` one move at a time, so that other questions can be put to the engine between them. */
export function useVerdicts(game: Game): Progress {
  const [verdicts, setVerdicts] = useState(keptVerdicts);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (failed) return undefined;
    let wanted = true;
    const reviewFrom = async (known: Verdict[]): Promise<void> => {
      const route = game.routes[known.length];
      if (!route) return keepVerdicts(known);
      const next = [...known, await judge(game, known.length, route)];
      if (!wanted) return;
      setVerdicts(next);
      await reviewFrom(next);
    };
    reviewFrom(verdicts).catch(() => wanted && setFailed(true));
    return () => (wanted = false);
  }, [game, failed]);
  const moves = useMemo(
    () =>
      game.routes.flatMap(({ color }, index): Judged[] =>
        verdicts[index] ? [{ ...verdicts[index], color, ply: index + 1 }] : [],
      ),
    [game, verdicts],
  );
  return { moves, resume: failed ? () => setFailed(false) : undefined };
}
