// The offline copy holds the weights of the chosen variant, whether or not it has been played yet.
import { computed, signal } from "@preact/signals";
import { setup } from "../../../model/player/setup";
import { pageQuery } from "../../../base/address/pages";
import { type Variant, VARIANTS } from "../../../model/rules";

/** Read at once, since a page may replace its address. */
const linked = VARIANTS.filter((variant) => variant === pageQuery().get("variant"));

/** The variants whose weights the service worker has said that it holds. */
const kept = signal<Variant[]>([]);

/** Of the variant that is chosen and the one that the address named, those that are not yet kept. */
export const missingWeights = computed(() =>
  [...new Set([...linked, setup.value.variant])].filter((variant) => !kept.value.includes(variant)),
);

/** Asks the newest service worker to keep them. It can do so while it is still installing. */
export function keepWeights({ installing, waiting, active }: ServiceWorkerRegistration): void {
  for (const variant of missingWeights.value) {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", ({ data }: MessageEvent<boolean>) => {
      if (data) kept.value = [...kept.value, variant];
    });
    port1.start();
    (installing ?? waiting ?? active)?.postMessage(variant, [port2]);
  }
}
