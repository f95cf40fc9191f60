import { useState } from "preact/hooks";
import { engine } from "../../model/engine";
import { type Obstacle, type TaskRun, useEngineTask } from "../../model/engine/useEngineTask";
import { t } from "../../base/i18n";
import { type Game, opponent } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import type { LocalSession } from "./localSession";
import type { Computer } from "./useComputer";

interface DrawOffer {
  offer: () => void;
  /** Withdraws the offer, or forgets that it was declined. */
  clear: () => void;
  /** The status text: the offer was declined, or the engine cannot answer. */
  text: string | undefined;
  obstacle: Obstacle | undefined;
  isPending: boolean;
}

/** A draw offer to the computer. It expires when the position changes. */
export function useDrawOffer(
  { game, ending, update }: LocalSession,
  { side, level }: Computer,
): DrawOffer {
  const [latest, setLatest] = useState<{ game: Game; declined: boolean }>();
  const current = !ending && latest?.game === game ? latest : undefined;
  const ask = async (run: TaskRun): Promise<void> => {
    const { variant, fen, moves } = game;
    const accepted = await engine.call((calls) =>
      calls.acceptsDraw({ variant, fen, moves }, opponent(side)),
    );
    if (!run.isCurrent) return;
    if (accepted) return update({ declared: { reason: "agreement" } });
    setLatest({ game, declined: true });
    announce(t("draw-declined", { level }));
  };
  const obstacle = useEngineTask(current && !current.declined && ask, [current]);
  return {
    offer: () => setLatest({ game, declined: false }),
    clear: () => setLatest(undefined),
    text: current?.declined
      ? t("draw-declined", { level })
      : obstacle && t("engine-no-draw-answer"),
    obstacle,
    isPending: current?.declined === false,
  };
}
