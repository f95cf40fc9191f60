// What the browser's history keeps of a review, so that a reload or the Back button finds it again.
import { useLayoutEffect } from "preact/hooks";
import type { Verdict } from "../../generated/engine";
import type { Game } from "../../model/rules";
import { replaceAddress } from "../../base/address/replaceAddress";

interface Kept {
  /** This script's address holds a hash of the build, so no other release's verdicts are read. */
  script: string;
  verdicts: Verdict[];
}

export function keepVerdicts(verdicts: Verdict[]): void {
  replaceAddress(location.href, { script: import.meta.url, verdicts } satisfies Kept);
}

export function keptVerdicts(): Verdict[] {
  const kept = history.state as Kept | null;
  return kept?.script === import.meta.url ? kept.verdicts : [];
}

/** Where the reader is in a review. The address holds it after `#`, as in `#12&flip&retry`. */
export interface ReviewPlace {
  /** The move that the reader has chosen. */
  ply: number | undefined;
  flipped: boolean;
  /** Whether the reader is looking for a better move there. */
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
