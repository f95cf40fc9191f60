// Values that outlive the page, and follow what other tabs do to them. Each has a key of its own.
// A new kind also needs a line in app/shell/data/mergeRules.ts, and a sample: see
// docs/browser-storage.md.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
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

/** As `Stored`, for any number of values of one kind, by id. Each is read when it is first used. */
export interface LazyCollection<T> {
  readonly kind: Kind<T>;
  get: (id: string) => T | undefined;
  /** Includes the ids of values that will turn out to be unreadable. */
  ids: () => string[];
  /**
   * The `count` values in which the number `field` is greatest, from the greatest down. It parses
   * no other value, so no nested field may have the same name.
   */
  top: (field: keyof T & string, count: number) => [string, T][];
  set: (id: string, value: T) => void;
  update: (id: string, change: (now: T | undefined) => T | undefined) => void;
  remove: (id: string) => void;
  /** Whether the value is really in storage, and not only in this page's memory. */
  isSaved: (id: string) => boolean;
}

/** A collection that is small enough to be read whole when the page opens. */
export interface Collection<T> extends LazyCollection<T> {
  readonly all: ReadonlySignal<ReadonlyMap<string, T>>;
}

const damaged = new Map<string, Kind<unknown>>();

/** Closes the message. Damaged values are then quarantined, so that they are not reported again. */
export function dismissStorageProblem(): void {
  const wasDamage = storageProblem.peek() === "damaged";
  storageProblem.value = undefined;
  if (wasDamage) damaged.forEach(quarantine);
}

/** The values whose keys are `prefix` plus an id. */
function open<T>(kind: Kind<T>, prefix: string): LazyCollection<T> {
  /** Each value that has been read, and its text as this tab last saw it. */
  const seen = new Map<string, { text: string | null; value: T | undefined }>();
  const revision = signal(0);
  /** Subscribes the component or the computed signal that is running to every change. */
  const subscribe = (): number => revision.value;
  const changed = (): void => void (revision.value = revision.peek() + 1);

  /**
   * Returns whether the text has changed. A value that has become unreadable keeps its last state,
   * so that a game goes on.
   */
  const reread = (id: string): boolean => {
    const [text, before] = [load(prefix + id), seen.get(id)];
    if (text === before?.text) return false;
    const result = text === null ? { value: undefined } : read(kind, text);
    seen.set(id, { text, value: "value" in result ? result.value : before?.value });
    if ("fault" in result) {
      reportStorageProblem(result.fault);
      if (result.fault === "damaged") damaged.set(prefix + id, kind);
    }
    return true;
  };
  const peek = (id: string): T | undefined => {
    if (!seen.has(id)) reread(id);
    return seen.get(id)?.value;
  };
  const current = (id: string): T | undefined => {
    if (reread(id)) changed();
    return peek(id);
  };
  const put = (id: string, value: T | undefined): void => {
    save(kind, prefix + id, value);
    seen.set(id, { text: load(prefix + id), value });
    changed();
  };
  const ids = computed(() => {
    subscribe();
    return keys(prefix).map((key) => key.slice(prefix.length));
  });
  const rankings = new Map<string, ReadonlySignal<string[]>>();
  const rankBy = (field: string): string[] => {
    const pattern = new RegExp(`"${field}":([^,}]+)`);
    // A text without the field comes first, so that its damage is found and reported.
    const rankOf = (id: string): number =>
      Number(pattern.exec(load(prefix + id) ?? "")?.[1] ?? Number.MAX_VALUE) || 0;
    const ranked = ids.value.map((id) => ({ id, rank: rankOf(id) }));
    return ranked.toSorted((a, b) => b.rank - a.rank).map(({ id }) => id);
  };

  onExternalChange((key) => {
    if (key !== undefined && !key.startsWith(prefix)) return;
    const affected = key === undefined ? [...seen.keys()] : [key.slice(prefix.length)];
    for (const id of affected) if (seen.has(id)) reread(id);
    changed();
  });
  return {
    kind,
    get(id) {
      subscribe();
      return peek(id);
    },
    ids: () => ids.value,
    top(field, count) {
      const ranking = rankings.get(field) ?? computed(() => rankBy(field));
      rankings.set(field, ranking);
      const found: [string, T][] = [];
      for (const id of ranking.value) {
        if (found.length === count) break;
        const value = peek(id);
        if (value !== undefined) found.push([id, value]);
      }
      return found;
    },
    set(id, value) {
      const [before, now] = [peek(id), current(id)];
      if (now === before || now === undefined) put(id, value);
    },
    update(id, change) {
      const now = current(id);
      const next = change(now);
      if (next !== now) put(id, next);
    },
    remove: (id) => put(id, undefined),
    isSaved: (id) => isSaved(prefix + id),
  };
}

/** For values that are too many or too large to read each time a page opens. */
export function lazyCollection<T>(
  name: string,
  schema: Schema<T>,
  upgrades: Upgrade[] = [],
): LazyCollection<T> {
  return open({ name, schema, upgrades }, `${name}.`);
}

export function collection<T>(
  name: string,
  schema: Schema<T>,
  upgrades: Upgrade[] = [],
): Collection<T> {
  const values = lazyCollection(name, schema, upgrades);
  const all = computed(() => {
    const entries = values.ids().flatMap((id): [string, T][] => {
      const value = values.get(id);
      return value === undefined ? [] : [[id, value]];
    });
    return new Map(entries);
  });
  all.peek();
  onExternalChange(() => all.peek());
  return { ...values, all };
}

/** One value, which is read when it is first used. */
export function stored<T>(
  name: string,
  schema: Schema<T>,
  fallback: T,
  upgrades: Upgrade[] = [],
): Stored<T> {
  const { kind, get, set, update } = open({ name, schema, upgrades }, name);
  const value = computed(() => get("") ?? fallback);
  return {
    kind,
    get value() {
      return value.value;
    },
    set: (next) => set("", next),
    update: (change) =>
      update("", (now) => {
        const next = change(now ?? fallback);
        return next === fallback && now === undefined ? now : next;
      }),
  };
}
