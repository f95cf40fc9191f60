// Shows what the server pushes, and opens its game when it is tapped.
import { scope } from "./cache";
import type { Release } from "./release";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

/** docs/player-api.md describes it. */
interface Message {
  kind: string;
  game: string;
  opponent: string | null;
  tournament: string | null;
  language: string | null;
}

export function showNotification(data: PushMessageData | null): Promise<void> {
  const { kind, game, opponent, tournament, language } = (data?.json() ?? {}) as Message;
  const words = RELEASE.notifications[language ?? ""] ?? RELEASE.notifications["en"] ?? {};
  const options = {
    body: opponent ? words["against"]?.split("NAME").join(opponent) : undefined,
    icon: `${scope}icon-192.png`,
    lang: language ?? undefined,
    // A game has one notification, and a later one alerts the player again.
    tag: game,
    renotify: true,
    // The tournament's page gives the player their seat in a new game, and takes them there.
    data: scope + (tournament && kind === "round" ? `t/${tournament}` : `g/${game}`),
  };
  // Browsers end a subscription whose pushes show nothing, so even an unknown kind is shown.
  return self.registration.showNotification(words[kind] ?? "Naname", options);
}

export async function openNotification(notification: Notification): Promise<void> {
  notification.close();
  const address = String(notification.data);
  const windows = await self.clients.matchAll({ type: "window" });
  const open = windows.find(({ url }) => url.split(/[?#]/, 1)[0] === address);
  await (open ? open.focus() : self.clients.openWindow(address));
}
