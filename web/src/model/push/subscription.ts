// This browser's push subscription. The server keeps it for each token that should be notified.
import { effect, signal } from "@preact/signals";
import { ROOT } from "../../base/address/root";
import { language } from "../../base/i18n";
import { gameIdOf, seats } from "../online/seats";
import { ApiError, bearer, openGameId, request, withBody } from "../server/api";
import { getFeatures } from "../server/features";
import { unfinishedPlaces } from "../tournaments/places";
import { pushState } from "./state";

/** The server forgets a subscription after 90 days. */
const RENEW_MS = 7 * 24 * 3_600_000;
/** The service worker must be installed first, and that fetches the whole site. */
const INSTALL_TIMEOUT_MS = 120_000;

/** Why notifications cannot be had. Each has the message `push-obstacle-NAME`. */
export type Obstacle = "insecure" | "install" | "unsupported" | "denied" | "host" | "failed";

/** An obstacle that showed only once the server was told of the subscription. */
export const lateObstacle = signal<Obstacle | undefined>(undefined);

export function browserObstacle(): Obstacle | undefined {
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    // Only iPhones and iPads have this property. There, push needs the site on the Home Screen.
    return "standalone" in navigator && !navigator.standalone ? "install" : "unsupported";
  }
  return Notification.permission === "denied" ? "denied" : undefined;
}

/** To be called in a tap's handler, since browsers ask for permission only then. */
export async function enablePush(): Promise<Obstacle | undefined> {
  if ((await Notification.requestPermission()) !== "granted") return "denied";
  const timeout = new Promise<Obstacle>((resolve) =>
    setTimeout(resolve, INSTALL_TIMEOUT_MS, "failed"),
  );
  const subscription = await Promise.race([subscribe(), timeout]).catch((): Obstacle => "failed");
  if (typeof subscription === "string") return subscription;
  pushState.set({ endpoint: subscription.endpoint, language: language(), sent: {} });
  return undefined;
}

export async function disablePush(): Promise<void> {
  const endpoint = pushState.value?.endpoint;
  if (!endpoint) return;
  pushState.set(undefined);
  // Either of the two ends the notifications.
  await Promise.allSettled([
    request("/push", withBody("DELETE", { endpoint })),
    navigator.serviceWorker
      .getRegistration(ROOT)
      .then(async (found) => (await found?.pushManager.getSubscription())?.unsubscribe()),
  ]);
}

async function subscribe(): Promise<PushSubscription | Obstacle> {
  const features = await getFeatures();
  if (features instanceof ApiError) return "failed";
  if (!features.push_key) return "host";
  await navigator.serviceWorker.register(`${ROOT}sw.js`);
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: features.push_key };
  return pushManager.subscribe(options).catch(async () => {
    // The host's key changes with its database, and a subscription is bound to one key.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
}

/** The route at which to subscribe for each token. A tournament's token covers all its games. */
function routesByToken(): Map<string, string> {
  const routes = new Map<string, string>();
  for (const [key, { token, game, deleted }] of seats.all.value) {
    if (!deleted && !game?.reason) routes.set(token, `/games/${gameIdOf(key)}/push`);
  }
  for (const [id, { player }] of unfinishedPlaces()) {
    if (player) routes.set(player.token, `/tournaments/${id}/push`);
  }
  return routes;
}

async function tellServer(routes: Map<string, string>): Promise<void> {
  const before = pushState.value;
  if (!before || routes.size === 0) return;
  const subscription = await subscribe();
  if (typeof subscription === "string") return;
  const now = { endpoint: subscription.endpoint, language: language() };
  const isSame = now.endpoint === before.endpoint && now.language === before.language;
  const sent: Record<string, number> = {};
  for (const [token, route] of routes) {
    // The player may have turned notifications off meanwhile.
    if (!pushState.value) return;
    const time = (isSame && before.sent[token]) || 0;
    if (Date.now() - time < RENEW_MS) {
      sent[token] = time;
      continue;
    }
    const body = { ...subscription.toJSON(), language: now.language };
    const answer = await request(route, withBody("POST", body, bearer(token)));
    if (answer instanceof ApiError && answer.code === "unknown_push_service")
      return refuseService();
    if (!(answer instanceof ApiError && answer.isTransient)) sent[token] = Date.now();
  }
  if (pushState.value) pushState.set({ ...now, sent });
}

async function refuseService(): Promise<void> {
  await disablePush();
  lateObstacle.value = "unsupported";
}

/** A notification about the game in view has done its work. */
async function closeSeenNotifications(): Promise<void> {
  const tag = openGameId();
  if (!tag || document.hidden) return;
  const shown = await (await navigator.serviceWorker.ready).getNotifications({ tag });
  for (const notification of shown) notification.close();
}

/** Subscribes for each game and tournament as it comes. Returns a function that stops this. */
export function keepSubscribed(): () => void {
  // The player has taken the permission back in the browser's settings.
  if (browserObstacle() ?? Notification.permission !== "granted") {
    pushState.set(undefined);
    return () => {};
  }
  let [told, latest] = ["", Promise.resolve()];
  const listening = new AbortController();
  const tell = (routes: Map<string, string>): void => {
    latest = latest.then(() => tellServer(routes)).catch(() => undefined);
  };
  const closeSeen = (): void => void closeSeenNotifications().catch(() => undefined);
  const stop = effect(() => {
    const routes = routesByToken();
    if (String([...routes.keys()]) !== told) tell(routes);
    told = String([...routes.keys()]);
    closeSeen();
  });
  addEventListener("online", () => tell(routesByToken()), { signal: listening.signal });
  document.addEventListener("visibilitychange", closeSeen, { signal: listening.signal });
  return () => {
    stop();
    listening.abort();
  };
}
