// Has the service worker cache the chosen variant's weights, book, puzzles and lessons, even before
// it is played.
import { computed, signal } from "@preact/signals";
import { setup } from "../../../model/player/setup";
import { pageQuery } from "../../../base/address/pages";
import { type Variant, VARIANTS } from "../../../model/rules";

/** The variant in the URL. It is read at load, because a page may replace its URL later. */
const linked = VARIANTS.filter((variant) => variant === pageQuery().get("variant"));

/** The variants whose files the service worker has confirmed as cached. */
const cached = signal<Variant[]>([]);

/** The chosen variant and the one in the URL, if their files are not yet cached. */
export const missingVariants = computed(() =>
  [...new Set([...linked, setup.value.variant])].filter(
    (variant) => !cached.value.includes(variant),
  ),
);

/**
 * Asks the newest service worker to cache the missing variants. It can do so while still installing.
 */
export function cacheVariants({ installing, waiting, active }: ServiceWorkerRegistration): void {
  for (const variant of missingVariants.value) {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", ({ data }: MessageEvent<boolean>) => {
      if (data) cached.value = [...cached.value, variant];
    });
    port1.start();
    (installing ?? waiting ?? active)?.postMessage(variant, [port2]);
  }
}
