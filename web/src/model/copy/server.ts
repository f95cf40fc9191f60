// The requests for the copy of the player's data. It is their export file, compressed with gzip.
import { ROOT } from "../../base/address/root";
import { ApiError, bearer, postWithRetries, randomKey, request, withBody } from "../server/api";
import type { CopyVersion, Token } from "../server/protocol";
import { copyMarker, copyState, newCopyState } from "./state";

const TRANSFER_TIMEOUT_MS = 60_000;
/** Short, because "erase all" waits for it. */
const ERASE_TIMEOUT_MS = 4000;
/** The lifetime of the server's cookies, which is the most that browsers allow. */
export const COOKIE_SECONDS = 400 * 24 * 3600;

export interface Fetched {
  version: string;
  size: number;
  /** Empty in a copy that nothing has been put in. */
  text: string;
}

/** Starts a new copy. Returns why not, if it fails. */
export async function createCopy(): Promise<string | undefined> {
  // The new cookie would replace the only token by which an erased copy can still be deleted.
  if (copyMarker() === "erase") await eraseCopy();
  const created = await postWithRetries<Token>("/copy", {}, { "Idempotency-Key": randomKey() });
  if (created instanceof ApiError) return created.message;
  copyState.reread();
  if (!copyState.value) copyState.set(newCopyState(created.token));
  return undefined;
}

/** Returns `undefined` if the copy is still at the version `known`. */
export function fetchCopy(token: string, known?: string): Promise<Fetched | undefined | ApiError> {
  const headers = { ...bearer(token), ...(known && { "If-None-Match": `"${known}"` }) };
  return request("/copy", { headers }, TRANSFER_TIMEOUT_MS, async (response) => {
    if (response.status === 304) return undefined;
    const version = /"(\w+)/.exec(response.headers.get("ETag") ?? "")?.[1] ?? "";
    const packed = await response.blob();
    const unpack = (): Promise<string> =>
      new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).text();
    return { version, size: packed.size, text: packed.size > 0 ? await unpack() : "" };
  });
}

export async function putCopy(
  token: string,
  replaces: string,
  text: string,
): Promise<Fetched | ApiError> {
  const body = await new Response(
    new Blob([text]).stream().pipeThrough(new CompressionStream("gzip")),
  ).blob();
  const headers = { ...bearer(token), "If-Match": `"${replaces}"` };
  const stored = await request<CopyVersion>(
    "/copy",
    { method: "PUT", headers, body },
    TRANSFER_TIMEOUT_MS,
  );
  return stored instanceof ApiError ? stored : { ...stored, size: body.size, text };
}

export function getCookieToken(): Promise<Token | ApiError> {
  return request("/copy/cookie", {}, ERASE_TIMEOUT_MS);
}

export function setCookieToken(token: string): Promise<unknown> {
  return request("/copy/cookie", withBody("PUT", { token }));
}

/** Stops syncing on this device, and leaves the copy for the others. */
export async function leaveCopy(): Promise<void> {
  setMarker(undefined);
  copyState.set(undefined);
  await request("/copy/cookie", { method: "DELETE" }, ERASE_TIMEOUT_MS);
}

/** Deletes the copy. Without a connection, the marker makes a later page do so. */
export async function eraseCopy(): Promise<void> {
  const known = copyState.value;
  // Stopping without a connection leaves the token in the server's cookie.
  if (!known && !copyMarker()) return leaveCopy();
  setMarker("erase");
  copyState.set(undefined);
  const holder = known ?? (await getCookieToken());
  const answer =
    holder instanceof ApiError
      ? holder
      : await request(
          "/copy",
          { method: "DELETE", headers: bearer(holder.token) },
          ERASE_TIMEOUT_MS,
        );
  if (!(answer instanceof ApiError && answer.isTransient)) await leaveCopy();
}

function setMarker(value: string | undefined): void {
  document.cookie = `has_copy=${value ?? ""}; path=${ROOT}; max-age=${value ? COOKIE_SECONDS : 0}`;
}
