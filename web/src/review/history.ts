// What the browser's history keeps of a review, so that a reload or the Back button finds it again.
import { useEffect, useState } from "preact/hooks";
import type { Verdict } from "../generated/engine";
import type { Game } from "../rules";

/** Safari limits how often the address may change, and a drag over the graph would pass that. */
const SETTLE_MS = 400;

interface Kept {
  /** This script's address holds a hash of the build, so no other release's verdicts are read. */
  script: string;
  verdicts: Verdict[];
}

export function keepVerdicts(verdicts: Verdict[]): void {
  history.replaceState({ script: import.meta.url, verdicts } satisfies Kept, "");
}

export function keptVerdicts(): Verdict[] {
  const kept = history.state as Kept | null;
  return kept?.script === import.meta.url ? kept.verdicts : [];
}

/** The move that the reader has chosen, which the address names after `#`. */
export function useChosenPly(game: Game): [number | undefined, (ply: number) => void] {
  const [chosen, choose] = useState(() => {
    const ply = Number(/^#(\d+)$/.exec(location.hash)?.[1]);
    return ply <= game.routes.length ? ply : undefined;
  });
  useEffect(() => {
    if (chosen === undefined) return undefined;
    const timer = setTimeout(
      () => history.replaceState(history.state, "", `#${chosen}`),
      SETTLE_MS,
    );
    return () => clearTimeout(timer);
  }, [chosen]);
  return [chosen, choose];
}
