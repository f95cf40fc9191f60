// Local storage, with memory standing in for whatever it will not take.
import { type Kind, parseJson, type ReadResult, unwrap, wrap } from "./kind";
import { reportStorageProblem } from "./problems";

const PREFIX = "naname.";

/** A damaged value is moved here rather than lost: someone may yet mend it. */
const ASIDE = "naname-damaged.";

/** Each erasing leaves a new mark here, for the pages that were asleep and got no event. */
const ERASED = "naname-erased";

/** Begins the keys in session storage. */
const TAB = "naname-tab.";

/** What could not be stored. It stands until another tab changes the text that it lies `over`. */
const unsaved = new Map<string, { text: string | null; over: string | null }>();

const listeners: ((key: string | undefined) => void)[] = [];

/** Once all is erased, a clock that stops or a move that comes must not store its game again. */
let sealed = false;

let askedToPersist = false;

/** Runs `use`, unless storage is blocked, full, or absent because the site is being built. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  if (import.meta.env.SSR) return undefined;
  try {
    return use(localStorage);
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    reportStorageProblem(full ? "full" : "unwritable");
    return undefined;
  }
}

function erasingMark(): string | undefined {
  return withStorage((storage) => storage.getItem(ERASED)) ?? undefined;
}

const markAtOpening = erasingMark();

/** Starts afresh if another page has erased everything since this one opened. */
function heedErasing(): void {
  const mark = erasingMark();
  if (sealed || mark === undefined || mark === markAtOpening) return;
  seal();
  location.reload();
}

function storedText(key: string): string | null {
  return withStorage((storage) => storage.getItem(PREFIX + key)) ?? null;
}

/** Without the prefix, as everywhere outside this file. */
export function keys(): string[] {
  const own = withStorage(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];
  return [...new Set([...own.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
}

export function load(key: string): string | null {
  const [text, held] = [storedText(key), unsaved.get(key)];
  if (held?.over === text) return held.text;
  unsaved.delete(key);
  return text;
}

/** As `load`, but what a later version stored counts for more than this page's stand-in for it. */
export function loadForExport(kind: Kind<unknown> | undefined, key: string): string | null {
  return kind && faultAt(kind, key) === "newer" ? storedText(key) : load(key);
}

export function read<T>(kind: Kind<T>, text: string): ReadResult<T> {
  return unwrap(kind, parseJson(text));
}

/** Whether what `load` gives will outlive the page. */
export function isSaved(key: string): boolean {
  return load(key) !== null && !unsaved.has(key);
}

/** Stores `value`, or removes the key if there is none. It never writes over what it cannot read. */
export function save<T>(kind: Kind<T>, key: string, value: T | undefined): void {
  const text = value === undefined ? null : JSON.stringify(wrap(kind, value));
  const fault = faultAt(kind, key);
  if (fault === "newer") reportStorageProblem(fault);
  const isFree = fault === undefined || quarantine(kind, key);
  if (isFree && write(key, text)) unsaved.delete(key);
  else unsaved.set(key, { text, over: storedText(key) });
}

function faultAt(kind: Kind<unknown>, key: string): "damaged" | "newer" | undefined {
  const text = storedText(key);
  const reading = text === null ? undefined : read(kind, text);
  return reading && "fault" in reading ? reading.fault : undefined;
}

function write(key: string, text: string | null): boolean {
  heedErasing();
  const written = withStorage((storage) => {
    if (sealed) throw new Error("the data has been erased");
    if (text === null) storage.removeItem(PREFIX + key);
    else storage.setItem(PREFIX + key, text);
    return true;
  });
  if (written) askToPersist();
  return written === true;
}

/** Takes the value out of the way, if it is damaged and there is room. Tells whether it did. */
export function quarantine(kind: Kind<unknown>, key: string): boolean {
  const text = storedText(key);
  if (text === null || faultAt(kind, key) !== "damaged") return false;
  const moved = withStorage((storage) => {
    let place = ASIDE + key;
    while ((storage.getItem(place) ?? text) !== text) place += "~";
    storage.setItem(place, text);
    storage.removeItem(PREFIX + key);
    return true;
  });
  // What has stood in for it still stands.
  const held = unsaved.get(key);
  if (moved && held?.over === text) held.over = null;
  return moved === true;
}

/** Asks the browser not to clear the site's data when it is short of room. */
function askToPersist(): void {
  // The others decide silently. Firefox would put the question to the player, in mid-game.
  if (askedToPersist || navigator.userAgent.includes("Firefox")) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => undefined);
}

/** With the erasing mark in the key, a tab that slept through an erasing finds nothing. */
function tabKey(key: string): string {
  return `${TAB}${markAtOpening ?? ""}.${key}`;
}

/** A failure goes unreported: only the view is lost, and only at a reload. */
function withTabStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return import.meta.env.SSR ? undefined : use(sessionStorage);
  } catch {
    return undefined;
  }
}

export function loadForTab(key: string): string | null {
  return withTabStorage((storage) => storage.getItem(tabKey(key))) ?? null;
}

export function saveForTab(key: string, text: string | null): void {
  if (sealed) return;
  withTabStorage((storage) =>
    text === null ? storage.removeItem(tabKey(key)) : storage.setItem(tabKey(key), text),
  );
}

/** Stops this page from storing anything more, and removes what its tab has kept. */
function seal(): void {
  sealed = true;
  withTabStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(TAB)) storage.removeItem(key);
  });
}

/** `listener` hears the key that was changed from elsewhere, or nothing if any may have been. */
export function onExternalChange(listener: (key: string | undefined) => void): void {
  listeners.push(listener);
}

export function notifyChange(key?: string): void {
  for (const listener of listeners) listener(key);
}

/** Leaves what is not Naname's, since the origin may be shared. Tells whether it was allowed. */
export function eraseAll(): boolean {
  seal();
  const erased = withStorage((storage) => {
    const own = Object.keys(storage).filter(
      (key) => key.startsWith(PREFIX) || key.startsWith(ASIDE),
    );
    for (const key of own) storage.removeItem(key);
    storage.setItem(ERASED, Math.random().toString(36).slice(2));
    return true;
  });
  return erased === true;
}

if (!import.meta.env.SSR) {
  addEventListener("storage", ({ key }) => {
    if (key === null) notifyChange();
    else if (key.startsWith(PREFIX)) notifyChange(key.slice(PREFIX.length));
    else if (key === ERASED) heedErasing();
  });
  // A page that the Back button revives has missed those events.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    if (sealed) location.reload();
    else heedErasing();
    if (!sealed) notifyChange();
  });
}
