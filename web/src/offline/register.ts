import { ROOT } from "../root";

/** Until then the network belongs to the page itself, and to the engine that it may be fetching. */
const DELAY_MS = 3000;

/** A browser may end a long install, which the next try resumes. */
const TRIES = 4;

async function register(tries: number): Promise<void> {
  // If it fails, as it does where storage is blocked, the site still works online.
  const found = await navigator.serviceWorker.register(`${ROOT}sw.js`).catch(() => undefined);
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
  later(TRIES);
  addEventListener("online", () => later(TRIES));
}
