import { useState } from "preact/hooks";
import { engine } from "../../model/engine";
import { type Obstacle, type TaskRun, useEngineTask } from "../../model/engine/useEngineTask";
import { t } from "../../base/i18n";
import type { Color, Game } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import type { Table } from "./table";

interface DrawOffer {
  make: () => void;
  /** Withdraws the offer, or forgets that it was declined. */
  drop: () => void;
  /** How it stands, in words. */
  text: string | undefined;
  obstacle: Obstacle | undefined;
}

/** An offer of a draw to the computer, which plays `side`. It lapses when the game moves on. */
export function useDrawOffer({ game, ending, change }: Table, side: Color): DrawOffer {
  const [latest, setLatest] = useState<{ game: Game; declined: boolean }>();
  const offer = !ending && latest?.game === game ? latest : undefined;
  const ask = async (run: TaskRun): Promise<void> => {
    const { variant, fen, moves } = game;
    const accepted = await engine.call((calls) => calls.acceptsDraw({ variant, fen, moves }, side));
    if (!run.isCurrent) return;
    if (accepted) return change({ declared: { reason: "agreement" } });
    setLatest({ game, declined: true });
    announce(t("draw-declined"));
  };
  const obstacle = useEngineTask(offer && !offer.declined && ask, [offer]);
  return {
    make: () => setLatest({ game, declined: false }),
    drop: () => setLatest(undefined),
    text: offer?.declined ? t("draw-declined") : obstacle && t("engine-no-draw-answer"),
    obstacle,
  };
}
