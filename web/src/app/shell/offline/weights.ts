// Has the service worker cache the engine's weights for the chosen variant, even before it is
// played.
import { computed, signal } from "@preact/signals";
import { setup } from "../../../model/player/setup";
import { pageQuery } from "../../../base/address/pages";
import { type Variant, VARIANTS } from "../../../model/rules";

/** The variant in the URL. It is read at load, because a page may replace its URL later. */
const linked = VARIANTS.filter((variant) => variant === pageQuery().get("variant"));

/** The variants whose weights the service worker has confirmed as cached. */
const cached = signal<Variant[]>([]);

/** The chosen variant and the one in the URL, if their weights are not yet cached. */
export const missingWeights = computed(() =>
  [...new Set([...linked, setup.value.variant])].filter(
    (variant) => !cached.value.includes(variant),
  ),
);

/**
 * Asks the newest service worker to cache the missing weights. It can do so while still installing.
 */
export function cacheWeights({ installing, waiting, active }: ServiceWorkerRegistration): void {
  for (const variant of missingWeights.value) {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", ({ data }: MessageEvent<boolean>) => {
      if (data) cached.value = [...cached.value, variant];
    });
    port1.start();
    (installing ?? waiting ?? active)?.postMessage(variant, [port2]);
  }
}
