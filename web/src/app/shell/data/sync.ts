// One sync with the copy on the server: a three-way merge. Only what has changed in the copy since
// the last sync is merged in, by the import's rules. So a value that was changed or deleted here is
// not undone by its own older state.
import * as v from "valibot";
import {
  isQuarantined,
  isSaved,
  load,
  notifyChange,
  read,
  saveText,
} from "../../../base/storage/device";
import { type Kind, parseJson } from "../../../base/storage/kind";
import type { Problem } from "../../../model/copy/problem";
import { type Fetched, fetchCopy, putCopy } from "../../../model/copy/server";
import { type CopyState, copyState } from "../../../model/copy/state";
import { changeSeat, getSeat } from "../../../model/online/seats";
import { localGames, replayLocalGame } from "../../../model/player/games";
import { hash } from "../../../model/puzzles/puzzle";
import { ApiError } from "../../../model/server/api";
import { isLegalTree, studies } from "../../../model/study/study";
import { worksheet } from "../../../model/worksheet/worksheet";
import { listEntries, mergeEntries, type Snapshot, takeSnapshot, writeFile } from "./backup";
import { ruleFor } from "./mergeRules";

/** A device that has missed more deletions than this keeps the oldest of those values. */
const MAX_DELETIONS = 2000;

/** Stands for the copy's hash of a value that was sent from memory, because storage was full. */
const SENT_UNSAVED = -1;

const Deletions = v.object({ deleted: v.array(v.string()) });

const PROBLEMS: Record<string, Problem> = {
  no_such_copy: "gone",
  too_large: "large",
  no_room: "host",
  turned_off: "host",
};

/** The key among the seats, or an empty text for any other kind of value. */
function seatKeyOf(key: string): string {
  return /^seat\.(.+)/.exec(key)?.[1] ?? "";
}

/** A seat that is being deleted counts as gone. */
function snapshotSince({ base }: CopyState): Snapshot {
  const snapshot = takeSnapshot((key, text) => base[key]?.[0] === hash(text));
  for (const key of snapshot.texts.keys()) {
    if (getSeat(seatKeyOf(key))?.deleted) snapshot.texts.delete(key);
  }
  return snapshot;
}

function differs({ texts }: Snapshot, { base }: CopyState): boolean {
  const isChanged = ([key, text]: [string, string]): boolean => base[key]?.[0] !== hash(text);
  return texts.size !== Object.keys(base).length || [...texts].some(isChanged);
}

export function hasLocalChanges(state: CopyState): boolean {
  return differs(snapshotSince(state), state);
}

/**
 * Forgets the values that were damaged here, or were only in another page's memory. They were not
 * deleted, and the copy can restore them.
 */
function withoutLost(state: CopyState): CopyState {
  const { texts, damaged } = snapshotSince(state);
  const isLost = (key: string): boolean =>
    state.base[key]?.[1] === SENT_UNSAVED
      ? !texts.has(key) || isSaved(key)
      : !texts.has(key) && (damaged.includes(key) || isQuarantined(key));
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

function takeIfLater<T extends { updated: number }>(
  kind: Kind<T>,
  isLegal: (value: T) => boolean,
  key: string,
  text: string,
): void {
  if (ruleFor(key)?.kind !== kind) return;
  const [own, theirs] = [read(kind, load(key) ?? ""), read(kind, text)];
  if (!("value" in own && "value" in theirs)) return;
  // An earlier one comes from a backup that the host has restored.
  if (theirs.value.updated > own.value.updated && isLegal(theirs.value)) saveText(kind, key, text);
}

/**
 * A game, an analysis or the worksheet that is still as the copy had it gives way to the other
 * device's edit. An import would keep both, and so make a duplicate for each move taken back or
 * comment reworded, and bring back each position that was removed.
 */
function followEdit(key: string, text: string, { base }: CopyState): void {
  const own = hash(load(key) ?? "");
  if (!base[key]?.every((known) => known === own)) return;
  takeIfLater(localGames.kind, (game) => Boolean(replayLocalGame(game)), key, text);
  takeIfLater(studies.kind, ({ tree }) => isLegalTree(tree), key, text);
  takeIfLater(worksheet.kind, () => true, key, text);
}

function remove(kind: Kind<unknown>, key: string): void {
  // The cookie of seats would bring it back. The outbox takes a marked seat out of both, but it
  // would also resign a game in progress.
  if (getSeat(seatKeyOf(key))?.game?.reason) changeSeat(seatKeyOf(key), () => ({ deleted: true }));
  else saveText(kind, key, null);
}

function merge({ text }: Fetched, state: CopyState): Merged | Problem {
  const listed = text ? listEntries(text) : [];
  if (typeof listed === "string") return listed === "newer" ? listed : "damaged";
  const theirs = new Map(listed.map(([key, value]) => [key, hash(JSON.stringify(value))]));
  const changed = listed.filter(([key]) => theirs.get(key) !== state.base[key]?.[1]);
  for (const [key, wrapped] of changed) followEdit(key, JSON.stringify(wrapped), state);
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
    if (own && rule && hash(own) === state.base[key]?.[0]) remove(rule.kind, key);
  }
  notifyChange();
  return { theirs, deleted };
}

/** Returns `outdated` if another device or tab has replaced the copy meanwhile. */
export async function syncOnce(before: CopyState): Promise<Problem | "outdated" | undefined> {
  const state = withoutLost(before);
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
  const unsaved = new Set([...texts.keys()].filter((key) => !isSaved(key)));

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
    return [key, [hash(text), unsaved.has(key) ? SENT_UNSAVED : (theirs ?? hash(text))]];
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
