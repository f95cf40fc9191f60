import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../../model/rules";
import { replaceAddress } from "../../base/address/replaceAddress";

/** The user's place in a review. It is kept in the URL's fragment, as in `#12&flip&retry`. */
export interface ReviewPlace {
  /** The move that the user has chosen. */
  ply: number | undefined;
  flipped: boolean;
  /** Whether the user is looking for a better move there. */
  retrying: boolean;
}

export function placeInAddress(game: Game): ReviewPlace {
  const parts = location.hash.slice(1).split("&");
  const ply = Number(parts.find((part) => /^\d+$/.test(part)));
  return {
    ply: ply <= game.routes.length ? ply : undefined,
    flipped: parts.includes("flip"),
    retrying: parts.includes("retry"),
  };
}

export function usePlaceInAddress({ ply, flipped, retrying }: ReviewPlace): void {
  const hash = [ply?.toString(), flipped && "flip", retrying && "retry"].filter(Boolean).join("&");
  useLayoutEffect(
    () => replaceAddress(location.pathname + location.search + (hash && `#${hash}`)),
    [hash],
  );
}
