// One sync with the copy on the server: a three-way merge. Only what has changed in the copy since
// the last sync is merged in, by the import's rules. So a value that was changed or deleted here is
// not undone by its own older state.
import * as v from "valibot";
import { isQuarantined, load, notifyChange, read, saveText } from "../../../base/storage/device";
import { parseJson } from "../../../base/storage/kind";
import { type Fetched, fetchCopy, putCopy } from "../../../model/copy/server";
import { type CopyState, copyState } from "../../../model/copy/state";
import { hash } from "../../../model/puzzles/puzzle";
import { ApiError } from "../../../model/server/api";
import { listEntries, mergeEntries, type Snapshot, takeSnapshot, writeFile } from "./backup";
import { ruleFor } from "./mergeRules";

/** A device that has missed more deletions than this keeps the oldest of those values. */
const MAX_DELETIONS = 2000;

const Deletions = v.object({ deleted: v.array(v.string()) });

/** Why a sync failed. Each has the message `copy-problem-NAME`. */
export type Problem = "offline" | "gone" | "large" | "host" | "newer" | "damaged" | "full";

const PROBLEMS: Record<string, Problem> = {
  no_such_copy: "gone",
  too_large: "large",
  no_room: "host",
  turned_off: "host",
};

function snapshotSince({ base }: CopyState): Snapshot {
  return takeSnapshot((key, text) => base[key]?.[0] === hash(text));
}

function differs({ texts }: Snapshot, { base }: CopyState): boolean {
  const isChanged = ([key, text]: [string, string]): boolean => base[key]?.[0] !== hash(text);
  return texts.size !== Object.keys(base).length || [...texts].some(isChanged);
}

export function hasLocalChanges(state: CopyState): boolean {
  return differs(snapshotSince(state), state);
}

/** Forgets the values that were damaged here. They were not deleted, and the copy can restore them. */
function withoutDamaged(state: CopyState): CopyState {
  const { texts, damaged } = snapshotSince(state);
  const isLost = (key: string): boolean =>
    !texts.has(key) && (damaged.includes(key) || isQuarantined(key));
  const kept = Object.entries(state.base).filter(([key]) => !isLost(key));
  if (kept.length === Object.keys(state.base).length) return state;
  return { ...state, base: Object.fromEntries(kept), version: undefined };
}

interface Merged {
  /** The hash of each value in the copy. */
  theirs: Map<string, number>;
  deleted: string[];
}

/**
 * Saving a value may reorder or upgrade its fields. If it still means the same, the copy's text is
 * stored instead, or sending it back would look like a change.
 */
function takeTheirText(key: string, text: string): void {
  const kind = ruleFor(key)?.kind;
  if (kind && JSON.stringify(read(kind, load(key) ?? "")) === JSON.stringify(read(kind, text))) {
    saveText(kind, key, text);
  }
}

function merge({ text }: Fetched, state: CopyState): Merged | Problem {
  const listed = text ? listEntries(text) : [];
  if (typeof listed === "string") return listed === "newer" ? listed : "damaged";
  const theirs = new Map(listed.map(([key, value]) => [key, hash(JSON.stringify(value))]));
  const changed = listed.filter(([key]) => theirs.get(key) !== state.base[key]?.[1]);
  const result = mergeEntries(changed);
  if (typeof result === "string") return result === "newer" ? result : "damaged";
  if (result.unsaved > 0) return "full";
  for (const [key, wrapped] of changed) takeTheirText(key, JSON.stringify(wrapped));

  // Only a listed deletion counts. A value may also be missing because the host restored a backup.
  const file = parseJson(text);
  const deleted = v.is(Deletions, file) ? file.deleted : [];
  const { texts } = snapshotSince(state);
  for (const key of deleted) {
    const [own, rule] = [texts.get(key), ruleFor(key)];
    if (own && rule && hash(own) === state.base[key]?.[0]) saveText(rule.kind, key, null);
  }
  notifyChange();
  return { theirs, deleted };
}

/** Returns `outdated` if another device or tab has replaced the copy meanwhile. */
export async function syncOnce(before: CopyState): Promise<Problem | "outdated" | undefined> {
  const state = withoutDamaged(before);
  const isCurrent = (): boolean => {
    copyState.reread();
    return copyState.value?.token === before.token && copyState.value.version === before.version;
  };
  const fetched = await fetchCopy(state.token, state.version);
  if (!isCurrent()) return "outdated";
  if (fetched instanceof ApiError) return PROBLEMS[fetched.code] ?? "offline";

  // This is decided before merging. Two devices' merged values may differ for ever in some detail,
  // and they must not keep sending them to each other.
  let mustSend = hasLocalChanges(state);
  const merged = fetched && merge(fetched, state);
  if (typeof merged === "string") return merged;
  const { texts } = snapshotSince(state);
  mustSend ||= [...texts.keys()].some((key) => merged && !merged.theirs.has(key));
  const candidates = new Set([...(merged ?? state).deleted, ...Object.keys(state.base)]);
  const deleted = [...candidates].filter((key) => !texts.has(key)).slice(-MAX_DELETIONS);

  let { version = "", size } = fetched ?? state;
  if (mustSend) {
    const stored = await putCopy(state.token, version, writeFile(texts, { deleted }));
    if (!isCurrent()) return "outdated";
    if (stored instanceof ApiError) {
      return stored.code === "outdated" ? stored.code : (PROBLEMS[stored.code] ?? "offline");
    }
    ({ version, size } = stored);
  }
  const hashes = [...texts].map(([key, text]): [string, [number, number]] => {
    const theirs = mustSend ? undefined : (merged?.theirs.get(key) ?? state.base[key]?.[1]);
    return [key, [hash(text), theirs ?? hash(text)]];
  });
  copyState.set({
    ...state,
    version,
    size,
    synced: Date.now(),
    base: Object.fromEntries(hashes),
    deleted,
  });
  return undefined;
}
