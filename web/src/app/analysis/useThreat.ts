import { useState } from "preact/hooks";
import type { BestLine } from "../../generated/engine";
import { engine } from "../../model/engine";
import { useEngineTask } from "../../model/engine/useEngineTask";
import { type Position, readPosition } from "../../model/rules";
import { engineOn, engineOptions } from "../../model/study/study";

const SEARCH_MS = 300;

/** What the opponent would play if the side to move could pass. */
export interface Threat {
  /** Absent if the opponent would have no move. */
  line: BestLine | undefined;
  squares: string[] | undefined;
}

function afterPass({ variant, fen, turn }: Position): Position {
  return readPosition(variant, (turn === "white" ? "B" : "W") + fen.slice(1));
}

/** The threat in `position`, once it is found, if the player has asked to see threats. */
export function useThreat(position: Position): Threat | undefined {
  const [found, setFound] = useState<Threat & { position: Position }>();
  const on = engineOn.value && engineOptions.value.threat && position.routes.length > 0;
  // The main search reports any failure of the engine.
  useEngineTask(
    on &&
      (async (run) => {
        const { variant, fen, routes } = afterPass(position);
        // Stepping quickly through a game must not queue a search for each position.
        await engine.call((calls) => calls.prepare(variant));
        if (!run.isCurrent) return;
        const passed = { variant, fen, moves: [] };
        const line = (await engine.call((calls) => calls.lines(passed, 1, SEARCH_MS)))?.lines[0];
        const squares = routes.find(({ text }) => text === line?.moves[0])?.squares;
        if (run.isCurrent) setFound({ position, line, squares });
      }),
    [position],
  );
  return on && found?.position === position ? found : undefined;
}
