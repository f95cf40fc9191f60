import { useLayoutEffect, useState } from "preact/hooks";
import { afterShowing } from "../board/animation";
import { engine, warmUp } from "../engine";
import { bringTables } from "../engine/endings";
import type { LocalGame } from "./games";
import type { Table } from "./table";

export type Computer = NonNullable<LocalGame["computer"]>;

/** An instant answer is hard to follow, so one waits this long after the player's move is shown. */
const PAUSE_MS = 350;

/** The one level that plays endings from the tables. */
const PERFECT_LEVEL = 10;

/** Has the computer move whenever it is its turn. Gives a way to try again, if it has failed to. */
export function useComputer(
  { saved, game, ending, change }: Table,
  { side, level, seed }: Computer,
): (() => void) | undefined {
  const [failed, setFailed] = useState(false);
  const toMove = !ending && game.position.turn !== side;
  useLayoutEffect(() => {
    if (ending) return;
    warmUp(saved.variant, level);
    // No move waits for them.
    if (level === PERFECT_LEVEL) void bringTables(game.position);
  }, [game]);
  useLayoutEffect(() => {
    if (!toMove || failed) return undefined;
    let wanted = true;
    const { variant, fen, moves } = saved;
    const last = game.routes.at(-1);
    Promise.all([
      engine.ask((calls) => calls.chooseMove({ variant, fen, moves }, level, seed)),
      last && afterShowing(last, PAUSE_MS),
    ]).then(
      ([move]) => wanted && change({ moves: [...moves, move] }),
      () => wanted && setFailed(true),
    );
    return () => (wanted = false);
  }, [game, toMove, failed]);
  return failed && toMove ? () => setFailed(false) : undefined;
}
