import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";

/** Says whether the site would work with no network. */
export function OfflineStatus(): VNode {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  const [kept, setKept] = useState(Boolean(workers?.controller));
  useEffect(() => void workers?.ready.then(() => setKept(true)), []);
  const pending = workers ? t("offline-pending") : t("offline-unavailable");
  return <p class="muted">{kept ? t("offline-ready") : pending}</p>;
}
