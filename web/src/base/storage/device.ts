// Access to local and session storage. A value that cannot be saved is held in memory instead.
import { type Kind, parseJson, type ReadResult, unwrap, wrap } from "./kind";
import { reportStorageProblem } from "./problems";

const PREFIX = "naname.";

/**
 * A damaged value is moved under this prefix instead of being deleted, so that it can be repaired.
 */
const QUARANTINE_PREFIX = "naname-damaged.";

/**
 * Each "erase all" writes a new random marker to this key. A page that was suspended and missed the
 * `storage` event notices the change of marker.
 */
const ERASE_MARKER_KEY = "naname-erased";

/** The prefix of values that concern this browser alone, and so are never exported. */
const OWN_PREFIX = "naname-own.";

/** The prefix of keys in session storage. */
const TAB_PREFIX = "naname-tab.";

/**
 * Values that could not be saved. `over` is the stored text at the time: the value in memory
 * applies until another tab changes that text.
 */
const unsaved = new Map<string, { text: string | null; over: string | null }>();

const listeners: ((key: string | undefined) => void)[] = [];

/** Set after "erase all", so that a clock tick or an incoming move cannot save its game again. */
let writesBlocked = false;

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

function readEraseMarker(): string | undefined {
  return withStorage((storage) => storage.getItem(ERASE_MARKER_KEY)) ?? undefined;
}

const markerAtLoad = readEraseMarker();

/** Reloads if another page has erased all data since this one opened. */
function reloadIfErased(): void {
  const marker = readEraseMarker();
  if (writesBlocked || marker === undefined || marker === markerAtLoad) return;
  blockWrites();
  location.reload();
}

function storedText(key: string): string | null {
  return withStorage((storage) => storage.getItem(PREFIX + key)) ?? null;
}

/** The keys that begin with `start`, without the prefix, which no other file sees. */
export function keys(start = ""): string[] {
  const wanted = PREFIX + start;
  const own = withStorage(Object.keys)?.filter((key) => key.startsWith(wanted)) ?? [];
  const inMemory = [...unsaved.keys()].filter((key) => key.startsWith(start));
  return [...new Set([...own.map((key) => key.slice(PREFIX.length)), ...inMemory])];
}

export function load(key: string): string | null {
  const [text, inMemory] = [storedText(key), unsaved.get(key)];
  if (inMemory?.over === text) return inMemory.text;
  unsaved.delete(key);
  return text;
}

/** Like `load`, but prefers a value that a newer release stored to this page's in-memory one. */
export function loadForExport(kind: Kind<unknown> | undefined, key: string): string | null {
  return kind && faultAt(kind, key) === "newer" ? storedText(key) : load(key);
}

export function read<T>(kind: Kind<T>, text: string): ReadResult<T> {
  return unwrap(kind, parseJson(text));
}

/** Whether the value is really in storage, and not only in memory. */
export function isSaved(key: string): boolean {
  return load(key) !== null && !unsaved.has(key);
}

/**
 * Stores `value`, or removes the key if it is `undefined`. A stored value that this release cannot
 * read is never overwritten.
 */
export function save<T>(kind: Kind<T>, key: string, value: T | undefined): void {
  saveText(kind, key, value === undefined ? null : JSON.stringify(wrap(kind, value)));
}

/** As `save`, for a value that is already in its stored form. */
export function saveText<T>(kind: Kind<T>, key: string, text: string | null): void {
  const fault = faultAt(kind, key);
  if (fault === "newer") reportStorageProblem(fault);
  const canWrite = fault === undefined || quarantine(kind, key);
  if (canWrite && write(key, text)) unsaved.delete(key);
  else unsaved.set(key, { text, over: storedText(key) });
}

function faultAt(kind: Kind<unknown>, key: string): "damaged" | "newer" | undefined {
  const text = storedText(key);
  const result = text === null ? undefined : read(kind, text);
  return result && "fault" in result ? result.fault : undefined;
}

function write(key: string, text: string | null): boolean {
  reloadIfErased();
  const written = withStorage((storage) => {
    if (writesBlocked) throw new Error("the data has been erased");
    if (text === null) storage.removeItem(PREFIX + key);
    else storage.setItem(PREFIX + key, text);
    return true;
  });
  if (written) askToPersist();
  return written === true;
}

/** Moves a damaged value to a quarantine key, if there is room. Returns whether it did. */
export function quarantine(kind: Kind<unknown>, key: string): boolean {
  const text = storedText(key);
  if (text === null || faultAt(kind, key) !== "damaged") return false;
  const moved = withStorage((storage) => {
    let target = QUARANTINE_PREFIX + key;
    while ((storage.getItem(target) ?? text) !== text) target += "~";
    storage.setItem(target, text);
    storage.removeItem(PREFIX + key);
    return true;
  });
  // The in-memory value still applies now that the key is empty.
  const inMemory = unsaved.get(key);
  if (moved && inMemory?.over === text) inMemory.over = null;
  return moved === true;
}

export function isQuarantined(key: string): boolean {
  return Boolean(withStorage((storage) => storage.getItem(QUARANTINE_PREFIX + key)));
}

export function loadOwn(key: string): string | null {
  return writesBlocked
    ? null
    : (withStorage((storage) => storage.getItem(OWN_PREFIX + key)) ?? null);
}

export function saveOwn(key: string, text: string | null): void {
  reloadIfErased();
  if (writesBlocked) return;
  withStorage((storage) =>
    text === null ? storage.removeItem(OWN_PREFIX + key) : storage.setItem(OWN_PREFIX + key, text),
  );
}

/** Asks the browser not to clear the site's data when it is short of room. */
export function askToPersist(): void {
  // Firefox would prompt the player in the middle of a game. Other browsers decide silently.
  if (askedToPersist || navigator.userAgent.includes("Firefox")) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => undefined);
}

/** The key includes the erase marker, so a tab that was suspended during an erase finds nothing. */
function tabKey(key: string): string {
  return `${TAB_PREFIX}${markerAtLoad ?? ""}.${key}`;
}

/** A failure is not reported, since it only loses the tab's view state at a reload. */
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
  if (writesBlocked) return;
  withTabStorage((storage) =>
    text === null ? storage.removeItem(tabKey(key)) : storage.setItem(tabKey(key), text),
  );
}

/** Blocks all further writes by this page, and clears its session storage. */
function blockWrites(): void {
  writesBlocked = true;
  withTabStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(TAB_PREFIX)) storage.removeItem(key);
  });
}

/**
 * `listener` gets each key that was changed elsewhere, or `undefined` if any key may have changed.
 */
export function onExternalChange(listener: (key: string | undefined) => void): void {
  listeners.push(listener);
}

export function notifyChange(key?: string): void {
  for (const listener of listeners) listener(key);
}

/** Removes only Naname's keys, since the origin may be shared. Returns whether it succeeded. */
export function eraseAll(): boolean {
  blockWrites();
  const erased = withStorage((storage) => {
    const own = Object.keys(storage).filter((key) =>
      [PREFIX, QUARANTINE_PREFIX, OWN_PREFIX].some((prefix) => key.startsWith(prefix)),
    );
    for (const key of own) storage.removeItem(key);
    storage.setItem(ERASE_MARKER_KEY, Math.random().toString(36).slice(2));
    return true;
  });
  return erased === true;
}

if (!import.meta.env.SSR) {
  addEventListener("storage", ({ key }) => {
    if (key === null) notifyChange();
    else if (key.startsWith(PREFIX)) notifyChange(key.slice(PREFIX.length));
    else if (key === ERASE_MARKER_KEY) reloadIfErased();
  });
  // A page restored from the back/forward cache has missed those events.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    if (writesBlocked) location.reload();
    else reloadIfErased();
    if (!writesBlocked) notifyChange();
  });
}
