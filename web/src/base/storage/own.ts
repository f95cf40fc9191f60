// Values that concern this browser alone, such as its push subscription. They follow other tabs,
// and are not exported.
import { computed, signal } from "@preact/signals";
import { loadOwn, saveOwn } from "./device";
import { parseJson, type Schema, unwrap, wrap } from "./kind";

export interface OwnValue<T> {
  /** A value that cannot be read counts as absent. */
  readonly value: T | undefined;
  set: (value: T | undefined) => void;
  /** Takes in a change by another tab that has not been reported yet. */
  reread: () => void;
}

export function ownValue<T>(name: string, schema: Schema<T>): OwnValue<T> {
  const kind = { name, schema, upgrades: [] };
  const text = signal(loadOwn(name));
  const reread = (): void => void (text.value = loadOwn(name));
  if (!import.meta.env.SSR)
    for (const type of ["storage", "pageshow"]) addEventListener(type, reread);
  const result = computed(() => unwrap(kind, parseJson(text.value ?? "")));
  return {
    get value() {
      return "value" in result.value ? result.value.value : undefined;
    },
    reread,
    set(value) {
      saveOwn(name, value === undefined ? null : JSON.stringify(wrap(kind, value)));
      reread();
    },
  };
}
