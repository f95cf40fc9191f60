import * as v from "valibot";
import { stored } from "../../base/storage";

export const COLOR_SCHEMES = ["auto", "light", "dark"] as const;

/** Their colours are in base/styles/boards.css. */
export const BOARD_THEMES = ["blue", "green", "wood", "contrast"] as const;

/** Their looks are in base/styles/pieces.css. */
export const PIECE_SETS = ["classic", "american", "wood", "bold"] as const;

const Settings = v.object({
  // The script that runs before the first paint reads these three fields too.
  theme: v.optional(v.picklist(COLOR_SCHEMES), "auto"),
  board: v.fallback(v.optional(v.picklist(BOARD_THEMES), "blue"), "blue"),
  pieces: v.fallback(v.optional(v.picklist(PIECE_SETS), "classic"), "classic"),
  sound: v.optional(v.boolean(), true),
  coordinates: v.optional(v.boolean(), true),
  /** Whether the computer leaves out the pause in which it seems to think. */
  quickReplies: v.optional(v.boolean(), false),
  /**
   * Whether a move that loses material to the computer brings a warning first. Until the player
   * chooses, it does so in their first games.
   */
  coach: v.optional(v.boolean()),
});

type Settings = v.InferOutput<typeof Settings>;

export const settings = stored<Settings>("settings", Settings, v.parse(Settings, {}), [
  // Version 2 adds `pieces` and `quickReplies`, and `coach` has no default. Version 1 stored
  // `false` with any other setting, but it may have been a choice, so it stays.
  (data) => data,
]);

export function changeSettings(change: Partial<Settings>): void {
  settings.update((now) => ({ ...now, ...change }));
}
