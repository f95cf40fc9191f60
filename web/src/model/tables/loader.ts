import { Tables } from "../../generated/tables";
import type { Variant } from "../rules";
import { cacheTable, readCachedTable } from "./cache";

/** How many of the tables that were asked for are there. */
export interface BuildProgress {
  done: number;
  total: number;
}

/** One variant's tables, each read from the cache or built when it is first needed. */
export class TableLoader {
  readonly tables: Tables;
  private readonly variant: Variant;
  private readonly fetched = new Map<string, Promise<void>>();

  constructor(variant: Variant) {
    this.variant = variant;
    this.tables = new Tables(variant);
  }

  /** Gets the tables `names`, in order. `report` hears of it only once one has to be built. */
  async stock(
    names: string[],
    report: (progress: BuildProgress | undefined) => void,
  ): Promise<void> {
    let building = false;
    try {
      for (const [done, name] of names.entries()) {
        const beforeBuilding = (): void => {
          building = true;
          report({ done, total: names.length });
        };
        const fetched = this.fetched.get(name) ?? this.fetch(name, beforeBuilding);
        this.fetched.set(name, fetched);
        await fetched;
      }
    } finally {
      if (building) report(undefined);
    }
  }

  private async fetch(name: string, beforeBuilding: () => void): Promise<void> {
    const key = `${this.variant}/${name}`;
    const kept = await readCachedTable(key);
    if (kept && this.tables.insert(kept) === name) return;
    beforeBuilding();
    this.tables.build(name);
    const file = this.tables.file(name);
    if (file) await cacheTable(key, file);
  }
}
