import { Tables } from "../../generated/tables";
import type { Variant } from "../rules";
import { cacheTable, readCachedTable } from "./cache";

/** How many of the requested tables are ready. */
export interface BuildProgress {
  done: number;
  total: number;
}

/** One variant's tables, each read from the cache or built when it is first needed. */
export class TableLoader {
  readonly tables: Tables;
  private readonly variant: Variant;
  private readonly loading = new Map<string, Promise<void>>();

  constructor(variant: Variant) {
    this.variant = variant;
    this.tables = new Tables(variant);
  }

  /** Loads the tables `names`, in order. `report` is called only once a table has to be built. */
  async ensure(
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
        const loaded = this.loading.get(name) ?? this.load(name, beforeBuilding);
        this.loading.set(name, loaded);
        await loaded;
      }
    } finally {
      if (building) report(undefined);
    }
  }

  private async load(name: string, beforeBuilding: () => void): Promise<void> {
    const key = `${this.variant}/${name}`;
    const cached = await readCachedTable(key);
    if (cached && this.tables.insert(cached) === name) return;
    beforeBuilding();
    this.tables.build(name);
    const file = this.tables.file(name);
    if (file) await cacheTable(key, file);
  }
}
