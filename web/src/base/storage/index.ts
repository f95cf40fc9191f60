// Values that outlive the page, and follow what other tabs do to them. Each has a key of its own.
// A new kind also needs a line in app/shell/data/mergeRules.ts, and a sample: see
// docs/browser-storage.md.
import { type ReadonlySignal, signal } from "@preact/signals";
import { isSaved, keys, load, read, save, quarantine, onExternalChange } from "./device";
import type { Kind, Schema, Upgrade } from "./kind";
import { reportStorageProblem, storageProblem } from "./problems";

export { storageProblem };

export interface Stored<T> {
  readonly kind: Kind<T>;
  readonly value: T;
  /** Yields to a change by another tab that this one had not seen. */
  set: (value: T) => void;
  /** Starts from what is stored at this instant, and so never has to yield. */
  update: (change: (now: T) => T) => void;
}

/** As `Stored`, for any number of values of one kind, by id. */
export interface Collection<T> {
  readonly kind: Kind<T>;
  readonly all: ReadonlySignal<ReadonlyMap<string, T>>;
  set: (id: string, value: T) => void;
  update: (id: string, change: (now: T | undefined) => T | undefined) => void;
  remove: (id: string) => void;
  /** Whether another page will find it. */
  isSaved: (id: string) => boolean;
}

const damaged = new Map<string, Kind<unknown>>();

/** Closes the message. Damage that the player knows of is set aside, so as not to be told again. */
export function dismissStorageProblem(): void {
  const wasDamage = storageProblem.peek() === "damaged";
  storageProblem.value = undefined;
  if (wasDamage) damaged.forEach(quarantine);
}

/** The values whose keys are `prefix` and an id that `fits`. */
function follow<T>(kind: Kind<T>, prefix: string, fits: (id: string) => boolean): Collection<T> {
  const all = signal<ReadonlyMap<string, T>>(new Map());
  /** The text of each, as this tab last saw it. */
  const seen = new Map<string, string | null>();
  const idsOf = (keys: string[]): string[] =>
    keys.flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])).filter(fits);

  /** One that can no longer be read stays as it was, so that a game goes on. */
  const refresh = (ids: string[]): void => {
    let next: Map<string, T> | undefined;
    for (const id of ids) {
      const text = load(prefix + id);
      if (text === (seen.get(id) ?? null)) continue;
      seen.set(id, text);
      next ??= new Map(all.peek());
      const reading = text === null ? undefined : read(kind, text);
      if (!reading) next.delete(id);
      else if ("value" in reading) next.set(id, reading.value);
      else {
        reportStorageProblem(reading.fault);
        if (reading.fault === "damaged") damaged.set(prefix + id, kind);
      }
    }
    if (next) all.value = next;
  };
  const put = (id: string, value: T | undefined): void => {
    save(kind, prefix + id, value);
    seen.set(id, load(prefix + id));
    const next = new Map(all.peek());
    if (value === undefined) next.delete(id);
    else next.set(id, value);
    all.value = next;
  };

  refresh(idsOf(keys()));
  onExternalChange((key) =>
    refresh(key === undefined ? [...idsOf(keys()), ...seen.keys()] : idsOf([key])),
  );
  return {
    kind,
    all,
    set(id, value) {
      const before = all.peek().get(id);
      refresh([id]);
      const now = all.peek().get(id);
      if (now === before || now === undefined) put(id, value);
    },
    update(id, change) {
      refresh([id]);
      const now = all.peek().get(id);
      const next = change(now);
      if (next !== now) put(id, next);
    },
    remove: (id) => put(id, undefined),
    isSaved: (id) => isSaved(prefix + id),
  };
}

export function collection<T>(
  name: string,
  schema: Schema<T>,
  upgrades: Upgrade[] = [],
): Collection<T> {
  return follow({ name, schema, upgrades }, `${name}.`, (id) => id !== "");
}

export function stored<T>(
  name: string,
  schema: Schema<T>,
  fallback: T,
  upgrades: Upgrade[] = [],
): Stored<T> {
  const { kind, all, set, update } = follow({ name, schema, upgrades }, name, (id) => id === "");
  return {
    kind,
    get value() {
      return all.value.get("") ?? fallback;
    },
    set: (value) => set("", value),
    update: (change) =>
      update("", (now) => {
        const next = change(now ?? fallback);
        return next === fallback && now === undefined ? now : next;
      }),
  };
}
