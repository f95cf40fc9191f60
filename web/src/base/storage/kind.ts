// The versioned format of a stored value: `{"v": VERSION, "data": …}`. docs/browser-storage.md says
// how to add a version.
import * as v from "valibot";

export type Schema<T> = v.GenericSchema<unknown, T>;

/** Turns the data of one version into that of the next. It may throw on damaged data. */
export type Upgrade = (data: unknown) => unknown;

/** A kind of stored value. */
export interface Kind<T> {
  name: string;
  /** The schema of the latest version. */
  schema: Schema<T>;
  /** The first leads from version 1 to 2, and so on. */
  upgrades: Upgrade[];
}

export type ReadResult<T> = { value: T } | { fault: "damaged" | "newer" };

const Versioned = v.object({ v: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function versionOf({ upgrades }: Kind<unknown>): number {
  return upgrades.length + 1;
}

export function wrap<T>(kind: Kind<T>, data: T): { v: number; data: T } {
  return { v: versionOf(kind), data };
}

export function unwrap<T>(kind: Kind<T>, wrapped: unknown): ReadResult<T> {
  if (!v.is(Versioned, wrapped)) return { fault: "damaged" };
  if (wrapped.v > versionOf(kind)) return { fault: "newer" };
  try {
    const old = "data" in wrapped ? wrapped.data : undefined;
    const data = kind.upgrades.slice(wrapped.v - 1).reduce((data, upgrade) => upgrade(data), old);
    return { value: v.parse(kind.schema, data) };
  } catch {
    return { fault: "damaged" };
  }
}

/** Returns `undefined` unless `text` is valid JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
