// The files that are kept on the device, in one cache for each release.
import type { Release } from "./release";

declare const self: ServiceWorkerGlobalScope;
/** The build writes it in front of this script, so that a new release is a new script. */
declare const RELEASE: Release;

export const { scope } = self.registration;

/** Another copy of the site may live in another folder of this host. */
const PREFIX = `naname ${scope} `;
const NAME = PREFIX + RELEASE.version;

const ASSETS = new Map(Object.entries(RELEASE.assets));

export function isListed(path: string): boolean {
  return ASSETS.has(path) || RELEASE.others.includes(path);
}

/** An asset's name tells its content, so any release's copy will do. All else must be our own. */
export async function find(path: string): Promise<Response | undefined> {
  const where = path.startsWith("assets/") ? {} : { cacheName: NAME };
  return caches.match(scope + path, { ...where, ignoreVary: true }).catch(() => undefined);
}

/** Hosts touch up HTML, so a page is known by the assets that it names rather than by a hash. */
function isOurs(html: string): boolean {
  const [, ...named] = html.split(`="${new URL(scope).pathname}assets/`);
  return named.length > 0 && named.every((rest) => ASSETS.has(`assets/${rest.split('"', 1)[0]}`));
}

/** Fetches a file, and fails unless it belongs to this release: the host may have moved on. */
async function download(path: string, cache: RequestCache): Promise<Response> {
  const integrity = ASSETS.get(path) ?? "";
  const address = scope + path.replace(/(?<=\/)index\.html$/, "");
  const response = await fetch(address, { cache, integrity, mode: "same-origin", priority: "low" });
  if (!response.ok) throw new Error(`${path}: the host answered ${response.status}`);
  const body = await response.blob();
  if (path.endsWith(".html") && !isOurs(await body.text())) {
    throw new Error(`${path} is of another release`);
  }
  // A copy, since a navigation refuses a response that was once redirected.
  return new Response(body, { headers: response.headers });
}

async function keep(path: string, from: RequestCache): Promise<void> {
  const cache = await caches.open(NAME);
  if (await cache.match(scope + path, { ignoreVary: true })) return;
  await cache.put(scope + path, (await find(path)) ?? (await download(path, from)));
}

/** The variant whose weights are at `path`. They are large, so they are kept only once it is chosen or played. */
function variantOf(path: string): string | undefined {
  return /assets\/([a-z]+)-[\w-]+\.weights$/.exec(path)?.[1];
}

/** The caches of this site, oldest first. */
async function releases(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function variantsPlayed(): Promise<Set<string | undefined>> {
  const kept = (await releases()).map(async (name) => (await caches.open(name)).keys());
  return new Set((await Promise.all(kept)).flat().map(({ url }) => variantOf(url)));
}

/** Keeps the whole release, a file at a time so as to leave room for the page. It can be resumed. */
export async function keepRelease(): Promise<void> {
  const played = await variantsPlayed();
  for (const path of ASSETS.keys()) {
    const variant = variantOf(path);
    if (!variant || played.has(variant)) await keepAsset(path);
  }
  // Pages come last: once one is kept, so is all that it needs.
  for (const path of RELEASE.others) await keep(path, "no-cache");
}

/** Keeps the weights that the engine fetched before this worker was there to see it. */
export async function keepFetchedWeights(): Promise<void> {
  const weights = [...ASSETS.keys()].filter(variantOf);
  await Promise.allSettled(weights.map((path) => keep(path, "only-if-cached")));
}

export async function keepAsset(path: string): Promise<void> {
  // The browser's own cache may hold a damaged copy.
  await keep(path, "default").catch(() => keep(path, "reload"));
}

export async function keepWeights(variant: string): Promise<void> {
  for (const path of ASSETS.keys()) if (variantOf(path) === variant) await keepAsset(path);
}

/** Fetches again a file that the page has found damaged. */
export async function replaceAsset(path: string): Promise<void> {
  const sound = await download(path, "reload");
  for (const name of await releases()) await (await caches.open(name)).delete(scope + path);
  await (await caches.open(NAME)).put(scope + path, sound);
}

/** Whether a later release has been seen, and has not taken over. It may never be able to. */
export async function isOutdated(): Promise<boolean> {
  const names = await releases();
  return names.includes(NAME) && names.at(-1) !== NAME;
}

/** Leaves this release, and the latest if that is another, so that its install can be resumed. */
export async function dropOtherReleases(): Promise<void> {
  const others = (await releases()).slice(0, -1).filter((name) => name !== NAME);
  await Promise.all(others.map((name) => caches.delete(name)));
}
