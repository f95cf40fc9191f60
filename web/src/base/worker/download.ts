// Downloads of the data files that workers need, such as the engine's weights.

/**
 * A stalled download is aborted so that it can be retried. This is time enough for the weights and
 * a book together at 25 kbit/s.
 */
const TIMEOUT_MS = 120_000;

/** The file arrived, but its reader refused it. */
export class DamagedFile extends Error {}

async function fetchBytes(url: string, cache: RequestCache): Promise<Uint8Array> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url, { cache, signal, priority: "low" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function download<T>(url: string, read: (file: Uint8Array) => T | Promise<T>): Promise<T> {
  let lastError: unknown;
  // A cache would give the same damaged copy for ever, so the second try goes to the server.
  for (const cache of ["default", "reload"] as const) {
    const file = await fetchBytes(url, cache);
    try {
      return await read(file);
    } catch (error) {
      lastError = error;
    }
  }
  throw new DamagedFile(String(lastError));
}

/**
 * Returns a function that downloads a file and gives it to `read`, once for each address. After a
 * failure, its next call tries again.
 */
export function downloadOnce<T>(
  read: (file: Uint8Array) => T | Promise<T>,
): (url: string) => Promise<T> {
  const loading = new Map<string, Promise<T>>();
  return (url) => {
    const loaded =
      loading.get(url) ??
      download(url, read).catch((error: unknown) => {
        loading.delete(url);
        console.warn(`${url} could not be used: ${String(error)}`);
        throw error;
      });
    loading.set(url, loaded);
    return loaded;
  };
}
