// Decides when to sync with the copy on the server, and finds the copy again by its cookie.
import type { PageName } from "../../../base/address/pages";
import { syncProblem } from "../../../model/copy/problem";
import { eraseCopy, getCookieToken, leaveCopy, setCookieToken } from "../../../model/copy/server";
import {
  type CopyState,
  copyMarker,
  copyState,
  linkedCopyToken,
  newCopyState,
} from "../../../model/copy/state";
import { ApiError } from "../../../model/server/api";
import { hasLocalChanges, syncOnce } from "./sync";

const TICK_MS = 10_000;
/** How often to look for another device's changes while nothing changes here. */
const POLL_MS = 300_000;
/** A large copy is sent less often, so that play uses at most this many bytes a millisecond. */
const UPLOAD_RATE = 2;
/** A cookie lasts 400 days from when it was last set. */
const COOKIE_RENEWAL_MS = 7 * 24 * 3_600_000;
const MAX_ATTEMPTS = 4;

let latest = Promise.resolve();
let lastTried = 0;

/** Calls run one after another. */
export function syncNow(): Promise<void> {
  latest = latest.then(sync, sync);
  return latest;
}

async function sync(): Promise<void> {
  lastTried = Date.now();
  await renewCookie();
  for (let attempt = 0; attempt < MAX_ATTEMPTS && copyState.value; attempt += 1) {
    const problem = await syncOnce(copyState.value);
    if (problem === "outdated") continue;
    if (problem === "gone") await leaveCopy();
    syncProblem.value = problem;
    return;
  }
}

async function renewCookie(): Promise<void> {
  const state = copyState.value;
  if (!state || (copyMarker() && Date.now() - state.cookieSet < COOKIE_RENEWAL_MS)) return;
  if ((await setCookieToken(state.token)) instanceof ApiError) return;
  copyState.reread();
  if (copyState.value?.token === state.token)
    copyState.set({ ...copyState.value, cookieSet: Date.now() });
}

/** The browser has cleared the site's storage, but not the server's cookie. */
async function restore(page: PageName): Promise<void> {
  const holder = await getCookieToken();
  if (holder instanceof ApiError) return holder.isTransient ? undefined : leaveCopy();
  if (!copyState.value && copyMarker() === "1") copyState.set(newCopyState(holder.token));
  await syncNow();
  // These pages were drawn for a newcomer. A first move on the home page makes it the play page.
  const isOverview =
    ["home", "progress"].includes(page) && document.documentElement.dataset["page"] === page;
  if (isOverview && copyState.value?.synced && !linkedCopyToken()) location.reload();
}

function isDue(state: CopyState): boolean {
  if (syncProblem.value && syncProblem.value !== "offline") return Date.now() - lastTried > POLL_MS;
  const age = Date.now() - (state.synced ?? 0);
  return age > POLL_MS || age < 0 || (age > state.size / UPLOAD_RATE && hasLocalChanges(state));
}

/** Returns a function that stops it. */
export function keepInSync(page: PageName): () => void {
  let isBusy = false;
  const run = (isWanted: (state: CopyState) => boolean): void => {
    const state = copyState.value;
    if (isBusy || (state ? !isWanted(state) : !copyMarker())) return;
    isBusy = true;
    const work = state ? syncNow() : copyMarker() === "erase" ? eraseCopy() : restore(page);
    void work.finally(() => (isBusy = false));
  };
  const onArrival = (): void => run((state) => Date.now() - (state.synced ?? 0) > TICK_MS);
  const listening = new AbortController();
  const timer = setInterval(() => document.hidden || run(isDue), TICK_MS);
  // Leaving may be the last chance before the browser clears its storage.
  const onVisibility = (): void => (document.hidden ? run(hasLocalChanges) : onArrival());
  document.addEventListener("visibilitychange", onVisibility, { signal: listening.signal });
  addEventListener("online", () => run(() => true), { signal: listening.signal });
  onArrival();
  return () => {
    clearInterval(timer);
    listening.abort();
  };
}
