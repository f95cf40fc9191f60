// The addresses by which other pages lead to puzzles.
import { pageUrl } from "../../base/address/pages";
import type { Variant } from "../rules";
import { positionKey, type Theme } from "./puzzle";

export function themeUrl(variant: Variant, theme: Theme): string {
  return pageUrl("puzzles", { variant, theme });
}

/** One of the player's logged mistakes as a puzzle. `fen` is the position before their move. */
export function mistakeUrl(variant: Variant, { fen }: { fen: string }): string {
  return pageUrl("puzzles", { variant, mistake: positionKey({ variant, fen }) });
}

/** The mistakes and failed puzzles that are waiting for another try. */
export function retryUrl(): string {
  return pageUrl("puzzles", { mode: "queue" });
}
