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
import { type Group, GROUPS, type Rule, ruleFor } from "./kinds";

const FORMAT = "naname-data";
const VERSION = 1;

/** Both are more than the local storage of any browser holds. */
export const MOST_MEGABYTES = 20;
const MOST_ENTRIES = 50_000;

/** An id may become part of an address. That of the second seat in a game ends in `~`. */
const KEY = /^[\w-]+(\.[\w-]+~?)*$/;

const Heading = v.object({ format: v.literal(FORMAT), version: v.number() });

const Body = v.object({ version: v.literal(VERSION), entries: v.record(v.string(), v.unknown()) });

const Wrapped = v.object({ v: v.number(), data: v.unknown() });

export type Tally = Record<Group, number>;

export interface Exported {
  text: string;
  held: Tally;
  /** How many values were left out. */
  damaged: number;
}

/** Each has the message `data-refused-NAME`. */
export type Refusal = "foreign" | "damaged" | "huge" | "newer" | "unreadable";

export interface Imported {
  /** The values that were added or changed. */
  changed: Tally;
  /** How many values the device would not keep. */
  unsaved: number;
}

interface Entry {
  key: string;
  rule: Rule;
  value: unknown;
}

function tally(rules: Rule[]): Tally {
  const counts = { seats: 0, settings: 0, progress: 0, games: 0, analyses: 0 };
  for (const { group } of rules) counts[group] += 1;
  return counts;
}

/** With what is only in memory, and with what a later version wrote, just as it wrote it. */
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
  return { text: `${JSON.stringify(file)}\n`, held: tally(rules), damaged };
}

function readEntries(text: string): Entry[] | Refusal {
  const file = parseJson(text);
  // One that was cut short still begins with its name.
  if (!v.is(Heading, file))
    return text.slice(0, 100).includes(`"${FORMAT}"`) ? "damaged" : "foreign";
  if (file.version > VERSION) return "newer";
  if (!v.is(Body, file) || Array.isArray(file.entries)) return "damaged";
  const listed = Object.entries(file.entries);
  if (listed.length > MOST_ENTRIES) return "huge";
  const entries: Entry[] = [];
  for (const [key, wrapped] of listed) {
    if (!KEY.test(key) || !v.is(Wrapped, wrapped)) return "damaged";
    const rule = ruleFor(key);
    if (!rule) return "newer";
    // By way of text, as it will be stored: JSON can read a number that it cannot write.
    const reading = read(rule.kind, JSON.stringify(wrapped));
    if ("fault" in reading) return reading.fault;
    entries.push({ key, rule, value: reading.value });
  }
  return entries;
}

function ownValue({ key, rule }: Entry): unknown {
  const text = load(key);
  const reading = text === null ? undefined : read(rule.kind, text);
  return reading && "value" in reading ? reading.value : undefined;
}

/** Whether a spare from an earlier import has all that `value` has. */
function isSpared({ key, rule, value }: Entry): boolean {
  return keys().some((other) => {
    if (!other.startsWith(`${key}-`) || !isSaved(other)) return false;
    const spare = ownValue({ key: other, rule, value });
    return spare !== undefined && rule.merge(spare, value) === spare && !rule.spare?.(value, spare);
  });
}

/** What is to be stored once `entry` has joined what the device has. */
function merged(entry: Entry): Entry[] {
  const { key, rule, value: theirs } = entry;
  const own = ownValue(entry);
  if (own === undefined) return [entry];
  const winner = rule.merge(own, theirs);
  const loser = winner === own ? theirs : own;
  const name = rule.spare?.(loser, winner);
  const result = { key, rule, value: winner };
  if (name === undefined || isSpared({ key, rule, value: loser })) return [result];
  // A spare of that name may be there, and may have been worked on since.
  return [...merged({ key: `${key}-${name}`, rule, value: loser }), result];
}

/** Writes nothing unless the whole file is sound, and removes nothing. */
export async function importData(file: Blob): Promise<Imported | Refusal> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) return "huge";
  const entries = await file
    .text()
    .then(readEntries)
    .catch((): Refusal => "unreadable");
  if (typeof entries === "string") return entries;
  const changed = new Map<string, Rule>();
  let unsaved = 0;
  for (const entry of GROUPS.flatMap((group) => entries.filter((it) => it.rule.group === group))) {
    for (const next of merged(entry)) {
      const { key, rule, value } = next;
      if (isSaved(key) && JSON.stringify(ownValue(next)) === JSON.stringify(value)) continue;
      save(rule.kind, key, value);
      if (isSaved(key)) {
        changed.set(key, rule);
        continue;
      }
      unsaved += 1;
      // If a spare found no room, its original must not be replaced.
      break;
    }
  }
  notifyChange();
  return { changed: tally([...changed.values()]), unsaved };
}
