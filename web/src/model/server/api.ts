// The client for the server's HTTP API.
import { ROOT } from "../../base/address/root";
import { t } from "../../base/i18n";
import { findCodeMessage } from "../../base/i18n/codes";
import { offline } from "./network";
import type { Action, ErrorBody, GameView, Seats } from "./protocol";

const MAX_ATTEMPTS = 4;
const TIMEOUT_MS = 10_000;
/** Shorter, because the game's page and "erase all" both wait for the cookie. */
const COOKIE_TIMEOUT_MS = 4000;

/** A failed request. Its `code` is the server's error code, or `unreachable`. */
export class ApiError extends Error {
  readonly code: string;

  constructor(code: string) {
    super(describeError(code));
    this.code = code;
  }

  /**
   * Whether a retry may succeed. The first request may also have succeeded, with its response lost.
   */
  get isTransient(): boolean {
    return ["unreachable", "unavailable", "rate_limited"].includes(this.code);
  }
}

export function describeError(code: string): string {
  if (code === "unreachable" && offline.peek()) return t("online-offline");
  const id = findCodeMessage("online-error", code);
  return id ? t(id) : t("online-error", { code });
}

export function gamePath(id: string): string {
  return `${ROOT}g/${id}`;
}

/** The game whose page this is. */
export function openGameId(): string | undefined {
  return /^g\/([^/]+)/.exec(location.pathname.slice(ROOT.length))?.[1];
}

export function tournamentPath(id: string): string {
  return `${ROOT}t/${id}`;
}

/** 128 random bits. `crypto.randomUUID` is missing on plain HTTP. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function readJson<T>(response: Response): Promise<T> {
  return (response.status === 204 ? undefined : await response.json()) as T;
}

export async function request<T>(
  path: string,
  init: RequestInit = {},
  timeoutMs: number = TIMEOUT_MS,
  read: (response: Response) => Promise<T> = readJson,
): Promise<T | ApiError> {
  try {
    const response = await fetch(`${ROOT}api${path}`, {
      // Without this, a browser makes each request wait for the one before.
      cache: "no-store",
      ...init,
      signal: AbortSignal.timeout(timeoutMs),
    });
    if (response.status < 400) return await read(response);
    return new ApiError((await readJson<ErrorBody>(response)).error.code);
  } catch {
    // There was no response, or one that is not the API's, such as a proxy's error page.
    return new ApiError("unreachable");
  }
}

export function getGame(id: string, timeoutMs?: number): Promise<GameView | ApiError> {
  return request(`/games/${id}`, {}, timeoutMs);
}

/** The server's record of a game, which has the clocks that the page has not kept. */
export async function getPdn(id: string): Promise<string> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(`${ROOT}api/games/${id}/pdn`, { signal });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.text();
}

export function bearer(token: string): Record<string, string> {
  return { Authorization: `Bearer ${token}` };
}

export function withBody(
  method: string,
  body: object,
  headers: Record<string, string> = {},
): RequestInit {
  return {
    method,
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  };
}

export function postAction(
  id: string,
  token: string,
  action: Action,
): Promise<GameView | ApiError> {
  return request(`/games/${id}/actions`, withBody("POST", action, bearer(token)));
}

/** The seats in the server's cookie. */
export function getCookieSeats(): Promise<Seats | ApiError> {
  return request("/seats", {}, COOKIE_TIMEOUT_MS);
}

export function putCookieSeats(seats: Seats): Promise<Seats | ApiError> {
  // `keepalive` lets the request finish even if the player leaves the page at once.
  return request("/seats", { ...withBody("PUT", seats), keepalive: true }, COOKIE_TIMEOUT_MS);
}

/**
 * Retries transient failures. Unless the request is idempotent, `headers` must hold an idempotency
 * key.
 */
export async function postWithRetries<T>(
  path: string,
  body: object,
  headers: Record<string, string>,
): Promise<T | ApiError> {
  const init = withBody("POST", body, headers);
  for (let attempt = 1; ; attempt += 1) {
    const response = await request<T>(path, init);
    const shouldRetry =
      response instanceof ApiError && response.isTransient && response.code !== "rate_limited";
    if (!shouldRetry || attempt === MAX_ATTEMPTS) return response;
    await new Promise((resolve) => setTimeout(resolve, 300 * attempt));
  }
}
