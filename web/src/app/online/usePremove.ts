// A move chosen during the opponent's turn, and played at once if it turns out to be legal.
import { useLayoutEffect, useState } from "preact/hooks";
import { type Premove, routeOfPremove } from "../../widgets/board/premove";
import type { SessionProps } from "./gameSession";

interface PremoveState {
  premove: Premove | undefined;
  /** The premove that the opponent's latest move made impossible. */
  dropped: Premove | undefined;
  setPremove: (premove: Premove | undefined) => void;
}

interface PremoveAtPly {
  premove: Premove;
  ply: number;
}

export function usePremove({ session, view, game }: SessionProps): PremoveState {
  const [chosen, setChosen] = useState<PremoveAtPly>();
  const [dropped, setDropped] = useState<PremoveAtPly>();
  const ply = game.routes.length;
  useLayoutEffect(() => {
    setDropped(undefined);
    if (!chosen || (chosen.ply === ply && !view.reason)) return;
    setChosen(undefined);
    // Anything else than the opponent's reply, such as a takeback, cancels it.
    if (ply !== chosen.ply + 1 || view.reason) return;
    const route = routeOfPremove(game.position, chosen.premove);
    if (route) session.playMove(route);
    else setDropped({ premove: chosen.premove, ply });
  }, [ply, view.reason]);
  return {
    premove: chosen?.premove,
    dropped: dropped?.ply === ply ? dropped.premove : undefined,
    setPremove: (premove) => setChosen(premove && { premove, ply }),
  };
}
