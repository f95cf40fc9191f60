import { useState } from "preact/hooks";
import { type Obstacle, useEngineTask } from "../../model/engine/useEngineTask";
import { type ListName, loadList, measure } from "../../model/openings/catalogue";
import { indexOpenings, openingOf } from "../../model/openings/names";
import type { Entry } from "../../model/openings/search";
import type { Variant } from "../../model/rules";
import { nameOpening, type Naming } from "./words";

export type NamedEntry = Entry & Naming;

interface Entries {
  entries?: NamedEntry[];
  /** Whether the book has given their hardness. */
  isMeasured?: boolean;
  obstacle: Obstacle | undefined;
}

/** A list's openings. They are given before the book has come, and without it if it cannot. */
export function useEntries(variant: Variant, list: ListName): Entries {
  const key = `${variant} ${list}`;
  const [loaded, setLoaded] = useState<Omit<Entries, "obstacle"> & { key: string }>();
  const obstacle = useEngineTask(
    async (run) => {
      const [names, games] = await Promise.all([indexOpenings(variant), loadList(variant, list)]);
      if (!run.isCurrent) return;
      const plain = games.map((game) => ({
        game,
        opening: openingOf(names, game, game.routes.length),
        hardness: undefined,
        ...nameOpening(names, game),
      }));
      setLoaded({ key, entries: plain });
      const measured = await measure(variant, games);
      const entries = plain.map((entry, at) => ({ ...entry, hardness: measured[at] }));
      if (run.isCurrent) setLoaded({ key, entries, isMeasured: true });
    },
    [key],
  );
  return { ...(loaded?.key === key && loaded), obstacle };
}
