// Serves the site from the device. A new release takes over as soon as it is whole, and shows at
// the next navigation. A page that is open goes on with its own assets, which stay until it closes.
import {
  dropOtherReleases,
  find,
  isListed,
  isOutdated,
  keepAsset,
  keepFetchedWeights,
  keepRelease,
  keepWeights,
  replaceAsset,
  scope,
} from "./cache";

declare const self: ServiceWorkerGlobalScope;

/** How long a page that the server chooses may take, before the device's copy is shown. */
const PATIENCE_MS = 3000;

self.addEventListener("install", (event) => {
  event.waitUntil(keepRelease().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(keepFetchedWeights().then(() => self.clients.claim()));
});

// A page names the variant that is chosen, and hears whether its weights are now on the device.
self.addEventListener("message", (event) => {
  const kept = keepWeights(String(event.data)).then(
    () => true,
    () => false,
  );
  event.waitUntil(kept.then((answer) => event.ports[0]?.postMessage(answer)));
});

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const response = respond(event, url.slice(scope.length).replace(/[?#].*/, ""));
  if (response) event.respondWith(response);
});

/** Gives nothing for what is not ours to answer, such as the API. */
function respond(event: FetchEvent, path: string): Promise<Response> | undefined {
  if (path.startsWith("assets/")) return asset(event, path);
  if (isListed(path)) return find(path).then((kept) => kept ?? fetch(event.request));
  if (event.request.mode !== "navigate") return undefined;
  // The server picks the language of these two.
  if (path === "") return fromServer(event.request, "index.html");
  if (path.startsWith("g/")) return fromServer(event.request, gamePage(event.request));
  const file = `${path.replace(/\/$/, "")}/index.html`;
  return isListed(file) ? page(event, file) : undefined;
}

async function asset(event: FetchEvent, path: string): Promise<Response> {
  const refused = event.request.cache === "reload" && path.endsWith(".weights");
  if (isListed(path)) await (refused ? replaceAsset : keepAsset)(path).catch(() => undefined);
  return (await find(path)) ?? fetch(event.request);
}

async function page(event: FetchEvent, file: string): Promise<Response> {
  const kept = await find(file);
  // If it is gone, the cache has been cleared behind this worker's back.
  event.waitUntil((kept ? tidy(event.resultingClientId) : keepRelease()).catch(() => undefined));
  if (!kept) return fetch(event.request);
  // An update that cannot be kept must not hold the visitor back.
  return (await isOutdated()) ? fromServer(event.request, file) : kept;
}

/** Once the page that is opening is the only one, nothing needs an earlier release. */
async function tidy(opening: string): Promise<void> {
  await keepFetchedWeights();
  await self.clients.get(opening);
  const open = await self.clients.matchAll({ includeUncontrolled: true });
  const alone = open.length === 1 && open[0]?.id === opening;
  const { installing, waiting } = self.registration;
  if (alone && !installing && !waiting) await dropOtherReleases();
}

/** With no answer from the server, `file` stands in. */
async function fromServer(request: Request, file: string): Promise<Response> {
  const fetched = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fetched, late]).catch(() => undefined);
  return answer && answer.status < 500 ? answer : ((await find(file)) ?? fetched);
}

function gamePage({ referrer }: Request): string {
  const tags = [referrer.slice(scope.length), ...navigator.languages];
  const pages = tags.map((tag) => `${tag.replace(/\W.*/, "")}/game/index.html`);
  return pages.find(isListed) ?? "en/game/index.html";
}
