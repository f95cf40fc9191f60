// One tab's view state, which survives a reload, Back and a change of language. It ends with the
// tab and is not exported, so it needs no versions: a value that fails its schema is ignored.
import { useState } from "preact/hooks";
import * as v from "valibot";
import { loadForTab, saveForTab } from "./device";
import { parseJson, type Schema } from "./kind";

export function readTabValue<T>(key: string, schema: Schema<T>): T | undefined {
  const result = v.safeParse(schema, parseJson(loadForTab(key) ?? ""));
  return result.success ? result.output : undefined;
}

/** `undefined` removes the value. */
export function writeTabValue(key: string, value: unknown): void {
  saveForTab(key, value === undefined ? null : JSON.stringify(value));
}

/** As `useState`, but the tab keeps the value under `key`, which must not change while mounted. */
export function useTabState<T>(key: string, schema: Schema<T>, first: T): [T, (next: T) => void] {
  const [value, setValue] = useState(() => readTabValue(key, schema) ?? first);
  const set = (next: T): void => {
    writeTabValue(key, next);
    setValue(next);
  };
  return [value, set];
}
