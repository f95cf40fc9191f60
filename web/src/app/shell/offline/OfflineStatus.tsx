import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../base/i18n";
import { missingVariants } from "./variants";

/** Says whether the site would work with no network. */
export function OfflineStatus(): VNode {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  const [installed, setInstalled] = useState(Boolean(workers?.controller));
  useEffect(() => void workers?.ready.then(() => setInstalled(true)), []);
  const pending = workers ? t("offline-pending") : t("offline-unavailable");
  const isReady = installed && missingVariants.value.length === 0;
  return <p class="muted">{isReady ? t("offline-ready") : pending}</p>;
}
