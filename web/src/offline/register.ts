import { ROOT } from "../root";

/** Until then the network belongs to the page itself, and to the engine that it may be fetching. */
const DELAY_MS = 3000;

/** Has the whole site kept on the device. Browsers allow that only over HTTPS and on localhost. */
export function keepForOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  // If it fails, as it does where storage is blocked, the site still works online.
  const register = (): void =>
    void navigator.serviceWorker.register(`${ROOT}sw.js`).catch(() => undefined);
  setTimeout(register, DELAY_MS);
  addEventListener("online", register);
}
