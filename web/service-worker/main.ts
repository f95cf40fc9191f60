// Serves the site from the cache. A new release takes over once it is fully cached, and shows at
// the next navigation. An open page keeps its own release's assets until it closes.
import {
  deleteOtherReleases,
  findCached,
  isListed,
  isOutdated,
  cacheAsset,
  cacheFetchedFiles,
  cacheFetchedWeights,
  cacheRelease,
  cacheVariant,
  replaceAsset,
  scope,
  variantOf,
} from "./cache";
import { openNotification, showNotification } from "./notifications";

declare const self: ServiceWorkerGlobalScope;

/** How long to wait for a page from the server before using the cached copy. */
const NETWORK_TIMEOUT_MS = 3000;

self.addEventListener("install", (event) => {
  event.waitUntil(cacheRelease().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(cacheFetchedFiles().then(() => self.clients.claim()));
});

// A page sends the chosen variant's name, and gets back whether its files are now cached.
self.addEventListener("message", (event) => {
  const cached = cacheVariant(String(event.data)).then(
    () => true,
    () => false,
  );
  event.waitUntil(cached.then((result) => event.ports[0]?.postMessage(result)));
});

self.addEventListener("push", (event) => event.waitUntil(showNotification(event.data)));

self.addEventListener("notificationclick", (event) => {
  event.waitUntil(openNotification(event.notification));
});

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const response = respond(event, url.slice(scope.length).replace(/[?#].*/, ""));
  if (response) event.respondWith(response);
});

/** Returns `undefined` for a request that the browser should handle, such as one to the API. */
function respond(event: FetchEvent, path: string): Promise<Response> | undefined {
  // The embedded board uses none of the device's storage. Its page is not listed, so it is let by too.
  if (path.startsWith("assets/embed.")) return undefined;
  if (path.startsWith("assets/")) return asset(event, path);
  if (isListed(path)) return findCached(path).then((cached) => cached ?? fetch(event.request));
  if (event.request.mode !== "navigate") return undefined;
  // The server picks the language of these three.
  if (path === "") return networkFirst(event.request, "index.html");
  if (path.startsWith("g/")) return networkFirst(event.request, pageFor(event.request, "game"));
  if (path.startsWith("t/"))
    return networkFirst(event.request, pageFor(event.request, "tournament"));
  const file = `${path.replace(/\/$/, "")}/index.html`;
  return isListed(file) ? page(event, file) : undefined;
}

async function asset(event: FetchEvent, path: string): Promise<Response> {
  const variant = variantOf(path);
  const isDamaged = event.request.cache === "reload" && variant !== undefined;
  const isNew = variant !== undefined && !(await findCached(path));
  if (isListed(path)) await (isDamaged ? replaceAsset : cacheAsset)(path).catch(() => undefined);
  // A variant that is first met in the puzzles or a lesson is kept whole, like one that is chosen.
  if (isNew) event.waitUntil(cacheVariant(variant).catch(() => undefined));
  return (await findCached(path)) ?? fetch(event.request);
}

async function page(event: FetchEvent, file: string): Promise<Response> {
  const cached = await findCached(file);
  // If the page is missing, the browser has cleared the cache, so it is filled again.
  event.waitUntil(
    (cached ? cleanUp(event.resultingClientId) : cacheRelease()).catch(() => undefined),
  );
  if (!cached) return fetch(event.request);
  // If a newer release failed to install, prefer the server, so that the visitor is not stuck on
  // this one.
  return (await isOutdated()) ? networkFirst(event.request, file) : cached;
}

/**
 * Deletes old releases once the page that is opening is the only one, since nothing else needs
 * them.
 */
async function cleanUp(opening: string): Promise<void> {
  await cacheFetchedWeights();
  await self.clients.get(opening);
  const open = await self.clients.matchAll({ includeUncontrolled: true });
  const alone = open.length === 1 && open[0]?.id === opening;
  const { installing, waiting } = self.registration;
  if (alone && !installing && !waiting) await deleteOtherReleases();
}

/** Network first: the cached `file` is used if the server fails or is slow. */
async function networkFirst(request: Request, file: string): Promise<Response> {
  const fetched = fetch(request);
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const result = await Promise.race([fetched, timeout]).catch(() => undefined);
  return result && result.status < 500 ? result : ((await findCached(file)) ?? fetched);
}

function pageFor({ referrer }: Request, name: string): string {
  const tags = [referrer.slice(scope.length), ...navigator.languages];
  const pages = tags.map((tag) => `${tag.replace(/\W.*/, "")}/${name}/index.html`);
  return pages.find(isListed) ?? `en/${name}/index.html`;
}
