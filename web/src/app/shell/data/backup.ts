// The player's data as one file. docs/browser-storage.md has the format.
import * as v from "valibot";
import {
  isSaved,
  keys,
  load,
  loadForExport,
  notifyChange,
  read,
  save,
} from "../../../base/storage/device";
import { parseJson } from "../../../base/storage/kind";
import { type Group, GROUPS, type MergeRule, ruleFor } from "./mergeRules";

const FORMAT = "naname-data";
const VERSION = 1;

/** Both are more than the local storage of any browser holds. */
export const MAX_MEGABYTES = 20;
const MAX_ENTRIES = 50_000;

/** An id may become part of an address. That of the second seat in a game ends in `~`. */
const KEY = /^[\w-]+(\.[\w-]+~?)*$/;

const FileHeader = v.object({ format: v.literal(FORMAT), version: v.number() });

const FileBody = v.object({
  version: v.literal(VERSION),
  entries: v.record(v.string(), v.unknown()),
});

const Wrapped = v.object({ v: v.number(), data: v.unknown() });

export type GroupCounts = Record<Group, number>;

export interface Exported {
  text: string;
  counts: GroupCounts;
  /** How many damaged values were left out. */
  damaged: number;
}

/** Why a file was refused. Each has the message `data-refused-NAME`. */
export type ImportError = "foreign" | "damaged" | "huge" | "newer" | "unreadable";

export interface Imported {
  /** The values that were added or changed. */
  changed: GroupCounts;
  /** How many values could not be saved. */
  unsaved: number;
}

interface Entry {
  key: string;
  rule: MergeRule;
  value: unknown;
}

function countByGroup(rules: MergeRule[]): GroupCounts {
  const counts = { seats: 0, tournaments: 0, settings: 0, progress: 0, games: 0, analyses: 0 };
  for (const { group } of rules) counts[group] += 1;
  return counts;
}

/** The text of each value that can be exported, and the keys of those that are damaged. */
export interface Snapshot {
  texts: Map<string, string>;
  damaged: string[];
}

/**
 * Includes values that exist only in memory because saving failed, and copies unchanged those that
 * a later version of the site wrote. A value for which `isKnown` holds is not checked again.
 */
export function takeSnapshot(isKnown?: (key: string, text: string) => boolean): Snapshot {
  const snapshot: Snapshot = { texts: new Map(), damaged: [] };
  for (const key of keys().toSorted()) {
    const stored = load(key);
    if (stored !== null && isSaved(key) && isKnown?.(key, stored)) {
      snapshot.texts.set(key, stored);
      continue;
    }
    const kind = ruleFor(key)?.kind;
    const text = loadForExport(kind, key);
    if (text === null) continue;
    const reading = kind && read(kind, text);
    const isDamaged = reading
      ? "fault" in reading && reading.fault === "damaged"
      : !v.is(Wrapped, parseJson(text));
    if (isDamaged || !KEY.test(key)) snapshot.damaged.push(key);
    else snapshot.texts.set(key, text);
  }
  return snapshot;
}

/** The export file, with any `more` fields. */
export function writeFile(texts: Snapshot["texts"], more: object): string {
  const entries = Object.fromEntries([...texts].map(([key, text]) => [key, parseJson(text)]));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...more, entries })}\n`;
}

export function exportData(): Exported {
  const { texts, damaged } = takeSnapshot();
  const rules = [...texts.keys()].flatMap((key) => ruleFor(key) ?? []);
  const text = writeFile(texts, { exported: new Date().toISOString() });
  return { text, counts: countByGroup(rules), damaged: damaged.length };
}

/** The keys and wrapped values in an export file, none of them checked yet. */
export function listEntries(text: string): [string, unknown][] | ImportError {
  const file = parseJson(text);
  // A truncated export is not valid JSON, but still starts with the format's name.
  if (!v.is(FileHeader, file))
    return text.slice(0, 100).includes(`"${FORMAT}"`) ? "damaged" : "foreign";
  if (file.version > VERSION) return "newer";
  if (!v.is(FileBody, file) || Array.isArray(file.entries)) return "damaged";
  const listed = Object.entries(file.entries);
  return listed.length > MAX_ENTRIES ? "huge" : listed;
}

function readEntries(listed: [string, unknown][]): Entry[] | ImportError {
  const entries: Entry[] = [];
  for (const [key, wrapped] of listed) {
    if (!KEY.test(key) || !v.is(Wrapped, wrapped)) return "damaged";
    const rule = ruleFor(key);
    if (!rule) return "newer";
    // Validate the value as it will be stored, as text: JSON.parse accepts 1e999, which
    // JSON.stringify writes as null.
    const reading = read(rule.kind, JSON.stringify(wrapped));
    if ("fault" in reading) return reading.fault;
    entries.push({ key, rule, value: reading.value });
  }
  return entries;
}

function localValue({ key, rule }: Entry): unknown {
  const text = load(key);
  const reading = text === null ? undefined : read(rule.kind, text);
  return reading && "value" in reading ? reading.value : undefined;
}

/** Whether a conflict copy from an earlier import already contains everything in `value`. */
function hasConflictCopy({ key, rule, value }: Entry): boolean {
  return keys().some((other) => {
    if (!other.startsWith(`${key}-`) || !isSaved(other)) return false;
    const copy = localValue({ key: other, rule, value });
    return (
      copy !== undefined && rule.merge(copy, value) === copy && !rule.conflictName?.(value, copy)
    );
  });
}

/**
 * The entries to store after merging `entry` with the local value: any conflict copy first, then
 * the result.
 */
function mergeEntry(entry: Entry): Entry[] {
  const { key, rule, value: theirs } = entry;
  const own = localValue(entry);
  if (own === undefined) return [entry];
  const winner = rule.merge(own, theirs);
  const loser = winner === own ? theirs : own;
  const name = rule.conflictName?.(loser, winner);
  const result = { key, rule, value: winner };
  if (name === undefined || hasConflictCopy({ key, rule, value: loser })) return [result];
  // A conflict copy with that name may exist and may have been edited since, so merge into it too.
  return [...mergeEntry({ key: `${key}-${name}`, rule, value: loser }), result];
}

export async function importData(file: Blob): Promise<Imported | ImportError> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) return "huge";
  const listed = await file.text().then(listEntries, (): ImportError => "unreadable");
  return typeof listed === "string" ? listed : mergeEntries(listed);
}

/** Merges values into local storage. It writes nothing unless all are valid, and never deletes. */
export function mergeEntries(listed: [string, unknown][]): Imported | ImportError {
  const entries = readEntries(listed);
  if (typeof entries === "string") return entries;
  const changed = new Map<string, MergeRule>();
  let unsaved = 0;
  for (const entry of GROUPS.flatMap((group) => entries.filter((it) => it.rule.group === group))) {
    for (const next of mergeEntry(entry)) {
      const { key, rule, value } = next;
      if (isSaved(key) && JSON.stringify(localValue(next)) === JSON.stringify(value)) continue;
      save(rule.kind, key, value);
      if (isSaved(key)) {
        changed.set(key, rule);
        continue;
      }
      unsaved += 1;
      // If the conflict copy could not be saved, the original must not be overwritten.
      break;
    }
  }
  notifyChange();
  return { changed: countByGroup([...changed.values()]), unsaved };
}
