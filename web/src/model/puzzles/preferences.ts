// The choices that the puzzles page opens with.
import * as v from "valibot";
import { VARIANTS } from "../rules";
import { stored } from "../../base/storage";

export const DIFFICULTIES = ["easier", "normal", "harder", "hardest"] as const;

const Preferences = v.object({
  variant: v.optional(v.picklist(VARIANTS)),
  pitch: v.optional(v.picklist(DIFFICULTIES), "normal"),
});

export const preferences = stored("puzzle-choices", Preferences, v.getDefaults(Preferences));
