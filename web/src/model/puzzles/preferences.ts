// The choices that the puzzles page opens with.
import * as v from "valibot";
import { setup } from "../player/setup";
import { type Variant, VARIANTS } from "../rules";
import { stored } from "../../base/storage";

export const DIFFICULTIES = ["easier", "normal", "harder", "hardest"] as const;

const Preferences = v.object({
  variant: v.optional(v.picklist(VARIANTS)),
  pitch: v.optional(v.picklist(DIFFICULTIES), "normal"),
});

export const preferences = stored("puzzle-choices", Preferences, v.getDefaults(Preferences), [
  // Version 2 has more variants.
  (data) => data,
]);

/**
 * Puzzle difficulty relative to the player's rating. At `normal`, the player should solve about six
 * in ten.
 */
export const DIFFICULTY_OFFSETS = { easier: -350, normal: -70, harder: 300, hardest: 800 };

export function preferredVariant(): Variant {
  return preferences.value.variant ?? setup.value.variant;
}
