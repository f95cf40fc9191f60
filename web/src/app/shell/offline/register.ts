import { effect, signal } from "@preact/signals";
import { ROOT } from "../../../base/address/root";
import { keepWeights } from "./weights";

/** Until then the network belongs to the page itself, and to the engine that it may be fetching. */
const DELAY_MS = 3000;

/** A browser may end a long install, which the next try resumes. */
const TRIES = 4;

/** A new object for each try, so that each asks again for the weights that are missing. */
const registered = signal<{ registration: ServiceWorkerRegistration }>();

async function register(tries: number): Promise<void> {
  // If it fails, as it does where storage is blocked, the site still works online.
  const found = await navigator.serviceWorker.register(`${ROOT}sw.js`).catch(() => undefined);
  if (found) registered.value = { registration: found };
  const worker = found?.installing;
  worker?.addEventListener("statechange", () => {
    if (worker.state === "redundant" && !found?.active && tries > 1) later(tries - 1);
  });
}

function later(tries: number): void {
  setTimeout(() => void register(tries), DELAY_MS);
}

/** Has the whole site kept on the device. Browsers allow that only over HTTPS and on localhost. */
export function keepForOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  effect(() => registered.value && keepWeights(registered.value.registration));
  // A worker that is already there need not wait for the delay: the player may be about to leave.
  void navigator.serviceWorker.ready.then((registration) => (registered.value = { registration }));
  later(TRIES);
  addEventListener("online", () => later(TRIES));
}
