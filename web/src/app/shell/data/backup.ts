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
  const counts = { seats: 0, settings: 0, progress: 0, games: 0, analyses: 0 };
  for (const { group } of rules) counts[group] += 1;
  return counts;
}

/**
 * Includes values that exist only in memory because saving failed, and copies unchanged those that
 * a later version of the site wrote.
 */
export function exportData(): Exported {
  const entries = new Map<string, unknown>();
  let damaged = 0;
  for (const key of keys().toSorted()) {
    const kind = ruleFor(key)?.kind;
    const text = loadForExport(kind, key);
    if (text === null) continue;
    const [wrapped, reading] = [parseJson(text), kind && read(kind, text)];
    const isDamaged = reading
      ? "fault" in reading && reading.fault === "damaged"
      : !v.is(Wrapped, wrapped);
    if (isDamaged || !KEY.test(key)) damaged += 1;
    else entries.set(key, wrapped);
  }
  const file = {
    format: FORMAT,
    version: VERSION,
    exported: new Date().toISOString(),
    entries: Object.fromEntries(entries),
  };
  const rules = [...entries.keys()].flatMap((key) => ruleFor(key) ?? []);
  return { text: `${JSON.stringify(file)}\n`, counts: countByGroup(rules), damaged };
}

function readEntries(text: string): Entry[] | ImportError {
  const file = parseJson(text);
  // A truncated export is not valid JSON, but still starts with the format's name.
  if (!v.is(FileHeader, file))
    return text.slice(0, 100).includes(`"${FORMAT}"`) ? "damaged" : "foreign";
  if (file.version > VERSION) return "newer";
  if (!v.is(FileBody, file) || Array.isArray(file.entries)) return "damaged";
  const listed = Object.entries(file.entries);
  if (listed.length > MAX_ENTRIES) return "huge";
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

/**
 * Merges a file into local storage. It writes nothing unless the whole file is valid, and never
 * deletes.
 */
export async function importData(file: Blob): Promise<Imported | ImportError> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) return "huge";
  const entries = await file
    .text()
    .then(readEntries)
    .catch((): ImportError => "unreadable");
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
