import { signal } from "@preact/signals";

/**
 * Used only to word messages. Requests are still sent, since a server on localhost needs no
 * network.
 */
export const offline = signal(!import.meta.env.SSR && !navigator.onLine);

if (!import.meta.env.SSR) {
  for (const change of ["online", "offline"]) {
    addEventListener(change, () => (offline.value = !navigator.onLine));
  }
}
