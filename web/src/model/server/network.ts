import { signal } from "@preact/signals";

/** Only for choosing words, never for not trying: a server on this computer needs no network. */
export const offline = signal(!import.meta.env.SSR && !navigator.onLine);

if (!import.meta.env.SSR) {
  for (const change of ["online", "offline"]) {
    addEventListener(change, () => (offline.value = !navigator.onLine));
  }
}
