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
  /** Does nothing if another tab has changed the value since this tab last read it. */
  set: (value: T) => void;
  /** Applies `change` to the value in storage right now, so it never conflicts with another tab. */
  update: (change: (now: T) => T) => void;
}

/** As `Stored`, for any number of values of one kind, by id. */
export interface Collection<T> {
  readonly kind: Kind<T>;
  readonly all: ReadonlySignal<ReadonlyMap<string, T>>;
  set: (id: string, value: T) => void;
  update: (id: string, change: (now: T | undefined) => T | undefined) => void;
  remove: (id: string) => void;
  /** Whether the value is really in storage, and not only in this page's memory. */
  isSaved: (id: string) => boolean;
}

const damaged = new Map<string, Kind<unknown>>();

/** Closes the message. Damaged values are then quarantined, so that they are not reported again. */
export function dismissStorageProblem(): void {
  const wasDamage = storageProblem.peek() === "damaged";
  storageProblem.value = undefined;
  if (wasDamage) damaged.forEach(quarantine);
}

/** A collection of the values whose keys are `prefix` plus an id that `accepts` allows. */
function openCollection<T>(
  kind: Kind<T>,
  prefix: string,
  accepts: (id: string) => boolean,
): Collection<T> {
  const all = signal<ReadonlyMap<string, T>>(new Map());
  /** The text of each, as this tab last saw it. */
  const seen = new Map<string, string | null>();
  const idsOf = (keys: string[]): string[] =>
    keys.flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])).filter(accepts);

  /**
   * Rereads `ids`. A value that has become unreadable keeps its last state, so that a game goes on.
   */
  const refresh = (ids: string[]): void => {
    let next: Map<string, T> | undefined;
    for (const id of ids) {
      const text = load(prefix + id);
      if (text === (seen.get(id) ?? null)) continue;
      seen.set(id, text);
      next ??= new Map(all.peek());
      const result = text === null ? undefined : read(kind, text);
      if (!result) next.delete(id);
      else if ("value" in result) next.set(id, result.value);
      else {
        reportStorageProblem(result.fault);
        if (result.fault === "damaged") damaged.set(prefix + id, kind);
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
  return openCollection({ name, schema, upgrades }, `${name}.`, (id) => id !== "");
}

export function stored<T>(
  name: string,
  schema: Schema<T>,
  fallback: T,
  upgrades: Upgrade[] = [],
): Stored<T> {
  const { kind, all, set, update } = openCollection(
    { name, schema, upgrades },
    name,
    (id) => id === "",
  );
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
