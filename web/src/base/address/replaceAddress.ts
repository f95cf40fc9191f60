const RETRY_MS = 1000;

let retry: ReturnType<typeof setTimeout> | undefined;

/**
 * Replaces the page's address at once, so that a reload or the language link uses the current one.
 * Browsers throttle `replaceState`, and a held key can exceed their limit, so a refusal is retried.
 */
export function replaceAddress(url: string, state: unknown = history.state): void {
  clearTimeout(retry);
  const { href } = new URL(url, location.href);
  if (href === location.href && state === history.state) return;
  try {
    history.replaceState(state, "", href);
    // Chromium refuses silently, where Safari and Firefox throw.
    if (href === location.href) return;
  } catch {}
  retry = setTimeout(() => replaceAddress(href, state), RETRY_MS);
}
