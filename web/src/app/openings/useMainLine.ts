import { useState } from "preact/hooks";
import { bestLinesAfter } from "../../model/book";
import { type Obstacle, useEngineTask } from "../../model/engine/useEngineTask";
import { openingGame } from "../../model/openings/catalogue";
import { type Hardness, hardnessOf } from "../../model/openings/hardness";
import type { Game } from "../../model/rules";

export interface MainLine {
  /** The opening, and then the book's best moves. It is the opening alone until the book comes. */
  game: Game;
  /** Absent too if the opening is not in the book. */
  hardness?: Hardness | undefined;
  isKnown: boolean;
  obstacle: Obstacle | undefined;
}

export function useMainLine(opening: Game): MainLine {
  const { variant, routes, position } = opening;
  const [found, setFound] = useState<Pick<MainLine, "game" | "hardness"> & { opening: Game }>();
  const obstacle = useEngineTask(
    async (run) => {
      const [line] = await bestLinesAfter(variant, routes.slice(-1));
      const game = openingGame(variant, [
        ...routes.map(({ text }) => text),
        ...(line?.moves ?? []),
      ]);
      if (run.isCurrent)
        setFound({ opening, game, hardness: line && hardnessOf(line, position.turn) });
    },
    [opening],
  );
  return found?.opening === opening
    ? { ...found, isKnown: true, obstacle }
    : { game: opening, isKnown: false, obstacle };
}
