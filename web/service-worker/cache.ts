// The files that are kept on the device, in one cache for each release.
import type { Release } from "./release";

declare const self: ServiceWorkerGlobalScope;
/** The build writes it in front of this script, so that a new release is a new script. */
declare const RELEASE: Release;

export const { scope } = self.registration;

/** Another copy of the site may live in another folder of this host. */
const PREFIX = `naname ${scope} `;
const CACHE_NAME = PREFIX + RELEASE.version;

const ASSETS = new Map(Object.entries(RELEASE.assets));

export function isListed(path: string): boolean {
  return ASSETS.has(path) || RELEASE.others.includes(path);
}

/**
 * An asset's name includes its hash, so any release's copy will do. Other files must be this
 * release's.
 */
export async function findCached(path: string): Promise<Response | undefined> {
  const where = path.startsWith("assets/") ? {} : { cacheName: CACHE_NAME };
  return caches.match(scope + path, { ...where, ignoreVary: true }).catch(() => undefined);
}

/**
 * Some hosts modify HTML, so a page is verified by the assets that it names rather than by a hash.
 */
function isOfThisRelease(html: string): boolean {
  const [, ...named] = html.split(`="${new URL(scope).pathname}assets/`);
  return named.length > 0 && named.every((rest) => ASSETS.has(`assets/${rest.split('"', 1)[0]}`));
}

/**
 * Fetches a file, and fails unless it belongs to this release, since the host may have a newer one.
 */
async function download(path: string, cache: RequestCache): Promise<Response> {
  const integrity = ASSETS.get(path) ?? "";
  const address = scope + path.replace(/(?<=\/)index\.html$/, "");
  const response = await fetch(address, { cache, integrity, mode: "same-origin", priority: "low" });
  if (!response.ok) throw new Error(`${path}: the host answered ${response.status}`);
  const body = await response.blob();
  if (path.endsWith(".html") && !isOfThisRelease(await body.text())) {
    throw new Error(`${path} is of another release`);
  }
  // A copy, since a navigation refuses a response that was once redirected.
  return new Response(body, { headers: response.headers });
}

async function cacheFile(path: string, from: RequestCache): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  if (await cache.match(scope + path, { ignoreVary: true })) return;
  await cache.put(scope + path, (await findCached(path)) ?? (await download(path, from)));
}

/**
 * The variant to which the file at `path` belongs, as its weights, book, puzzles and lessons do. Such
 * files are kept only once their variant is chosen or played.
 */
export function variantOf(path: string): string | undefined {
  // Reading the rules of a variant is not yet playing it, and the whole guide works offline.
  if (path.includes("assets/guide-")) return undefined;
  const words = /assets\/(.+)-[\w-]{8}\.\w+$/.exec(path)?.[1]?.split(/[-.]/);
  return words?.find((word) => RELEASE.variants.includes(word));
}

/** The caches of this site, oldest first. */
async function releases(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function variantsPlayed(): Promise<Set<string | undefined>> {
  const cached = (await releases()).map(async (name) => (await caches.open(name)).keys());
  return new Set((await Promise.all(cached)).flat().map(({ url }) => variantOf(url)));
}

/**
 * Caches the whole release, one file at a time to leave bandwidth for the page. It can be resumed.
 */
export async function cacheRelease(): Promise<void> {
  const played = await variantsPlayed();
  for (const path of ASSETS.keys()) {
    // Few files are in an old encoding, so the detector is cached only when it is first used.
    if (path.startsWith("assets/encoding_bg")) continue;
    const variant = variantOf(path);
    if (!variant || played.has(variant)) await cacheAsset(path);
  }
  // Pages come last, so that a cached page always has its assets.
  for (const path of RELEASE.others) await cacheFile(path, "no-cache");
}

async function copyFromHttpCache(paths: string[]): Promise<void> {
  await Promise.allSettled(paths.map((path) => cacheFile(path, "only-if-cached")));
}

/** Keeps any variant's files that were fetched before this worker was active. */
export function cacheFetchedFiles(): Promise<void> {
  return copyFromHttpCache([...ASSETS.keys()].filter(variantOf));
}

/**
 * Keeps the weights that an engine has fetched since, unseen because it started before this worker.
 * It runs at each navigation, which asking for every variant's every file would slow.
 */
export function cacheFetchedWeights(): Promise<void> {
  return copyFromHttpCache([...ASSETS.keys()].filter((path) => path.endsWith(".weights")));
}

export async function cacheAsset(path: string): Promise<void> {
  // The browser's own cache may hold a damaged copy.
  await cacheFile(path, "default").catch(() => cacheFile(path, "reload"));
}

export async function cacheVariant(variant: string): Promise<void> {
  for (const path of ASSETS.keys()) if (variantOf(path) === variant) await cacheAsset(path);
}

/** Fetches again a file that the page has found damaged. */
export async function replaceAsset(path: string): Promise<void> {
  const response = await download(path, "reload");
  for (const name of await releases()) await (await caches.open(name)).delete(scope + path);
  await (await caches.open(CACHE_NAME)).put(scope + path, response);
}

/**
 * Whether a newer release has begun to install and has not taken over, which it may never manage.
 */
export async function isOutdated(): Promise<boolean> {
  const names = await releases();
  return names.includes(CACHE_NAME) && names.at(-1) !== CACHE_NAME;
}

/** Deletes all but this release and the newest, whose install may still be resumed. */
export async function deleteOtherReleases(): Promise<void> {
  const others = (await releases()).slice(0, -1).filter((name) => name !== CACHE_NAME);
  await Promise.all(others.map((name) => caches.delete(name)));
}
