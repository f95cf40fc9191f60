// What every page needs to know of the copy of the player's data on the server.
import * as v from "valibot";
import { ownValue } from "../../base/storage/own";

const CopyState = v.object({
  token: v.string(),
  /** The server's version at the latest sync, and when that was. */
  version: v.optional(v.string()),
  synced: v.optional(v.number()),
  /** The copy's size in bytes. */
  size: v.optional(v.number(), 0),
  /** When the cookie was last set. */
  cookieSet: v.optional(v.number(), 0),
  /** For each key, a hash of its text here and one of its text in the copy, at the latest sync. */
  base: v.optional(v.record(v.string(), v.tuple([v.number(), v.number()])), {}),
  /** The keys that were deleted on any device, oldest first. */
  deleted: v.optional(v.array(v.string()), []),
});

export type CopyState = v.InferOutput<typeof CopyState>;

/** Present while this browser syncs with a copy. */
export const copyState = ownValue("copy", CopyState);

export function newCopyState(token: string): CopyState {
  return v.parse(CopyState, { token });
}

/** The server's cookie says `1` if it holds a copy's token. The page makes that `erase`. */
export function copyMarker(): string | undefined {
  return /(?:^|; )has_copy=(\w+)/.exec(document.cookie)?.[1];
}

export function linkedCopyToken(): string | undefined {
  return /^#copy=(\w+)/.exec(location.hash)?.[1];
}
