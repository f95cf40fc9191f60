// The server's routes.
import { t } from "../../base/i18n";
import { findCodeMessage } from "../../base/i18n/codes";
import { offline } from "./network";
import type { Action, ErrorBody, GameView, Seats } from "./protocol";

const ATTEMPTS = 4;
const PATIENCE_MS = 10_000;
/** The game's page waits for the cookie, and so does erasing. */
const COOKIE_PATIENCE_MS = 4000;

/** A request that came to nothing. Its `code` is the server's, or `unreachable`. */
export class ApiError extends Error {
  readonly code: string;

  constructor(code: string) {
    super(describeError(code));
    this.code = code;
  }

  /** Whether the same request may yet succeed, or may have succeeded unheard. */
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
  return `/g/${id}`;
}

/** The game whose page this is. */
export function openGameId(): string | undefined {
  return /^\/g\/([^/]+)/.exec(location.pathname)?.[1];
}

/** 128 random bits. `crypto.randomUUID` is missing on plain HTTP. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function request<T>(
  path: string,
  init: RequestInit,
  patience: number,
): Promise<T | ApiError> {
  try {
    const response = await fetch(`/api${path}`, { ...init, signal: AbortSignal.timeout(patience) });
    const body: unknown = await response.json();
    return response.ok ? (body as T) : new ApiError((body as ErrorBody).error.code);
  } catch {
    // No answer, or a proxy's own.
    return new ApiError("unreachable");
  }
}

export function getGame(id: string, patience: number = PATIENCE_MS): Promise<GameView | ApiError> {
  // Without `no-store` a browser makes each request wait for the one before.
  return request(`/games/${id}`, { cache: "no-store" }, patience);
}

/** The server's record of a game, which has the clocks that the page has not kept. */
export async function getPdn(id: string): Promise<string> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(`/api/games/${id}/pdn`, { signal });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.text();
}

function withBody(method: string, body: object, headers: Record<string, string> = {}): RequestInit {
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
  const init = withBody("POST", action, { Authorization: `Bearer ${token}` });
  return request(`/games/${id}/actions`, init, PATIENCE_MS);
}

/** The seats in the server's cookie. */
export function getCookieSeats(): Promise<Seats | ApiError> {
  return request("/seats", { cache: "no-store" }, COOKIE_PATIENCE_MS);
}

export function putCookieSeats(seats: Seats): Promise<Seats | ApiError> {
  // It is finished even if the player leaves the page at once.
  return request("/seats", { ...withBody("PUT", seats), keepalive: true }, COOKIE_PATIENCE_MS);
}

/** Tries several times. `headers` must make that safe, unless the request is safe to repeat anyway. */
export async function postWithRetries<T>(
  path: string,
  body: object,
  headers: Record<string, string>,
): Promise<T | ApiError> {
  const init = withBody("POST", body, headers);
  for (let attempt = 1; ; attempt += 1) {
    const answer = await request<T>(path, init, PATIENCE_MS);
    const isLost =
      answer instanceof ApiError && answer.isTransient && answer.code !== "rate_limited";
    if (!isLost || attempt === ATTEMPTS) return answer;
    await new Promise((resolve) => setTimeout(resolve, 300 * attempt));
  }
}
