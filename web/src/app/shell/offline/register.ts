import { effect, signal } from "@preact/signals";
import { ROOT } from "../../../base/address/root";
import { cacheVariants } from "./variants";

/**
 * Registration waits this long, so that caching the site does not compete with the page and the
 * engine for the network.
 */
const DELAY_MS = 3000;

/** A browser may abort a long install. The next try resumes it. */
const MAX_TRIES = 4;

/**
 * Wrapped in a new object on each try, so that the effect runs again and requests any missing
 * variants.
 */
const registered = signal<{ registration: ServiceWorkerRegistration }>();

async function register(tries: number): Promise<void> {
  // If it fails, as it does where storage is blocked, the site still works online.
  const found = await navigator.serviceWorker.register(`${ROOT}sw.js`).catch(() => undefined);
  if (found) registered.value = { registration: found };
  const worker = found?.installing;
  worker?.addEventListener("statechange", () => {
    if (worker.state === "redundant" && !found?.active && tries > 1) scheduleRegister(tries - 1);
  });
}

function scheduleRegister(tries: number): void {
  setTimeout(() => void register(tries), DELAY_MS);
}

/**
 * Registers the service worker, which caches the whole site. Browsers allow that only over HTTPS
 * and on localhost.
 */
export function enableOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  effect(() => registered.value && cacheVariants(registered.value.registration));
  // If a worker is already installed, request the variant without the delay: the player may be
  // about to leave.
  void navigator.serviceWorker.ready.then((registration) => (registered.value = { registration }));
  scheduleRegister(MAX_TRIES);
  addEventListener("online", () => scheduleRegister(MAX_TRIES));
}
