// The shots that an earlier release noted in reviewed games. Nothing adds to them now, but they
// are still on devices and in backups. Each moves to the schedule when it is first tried.
import * as v from "valibot";
import { stored } from "../../base/storage";
import type { Puzzle } from "./puzzle";

export const MAX_MISSED_SHOTS = 200;

const MissedShot = v.object({
  /** Frozen, because version 1 knew only these variants. */
  variant: v.picklist(["english", "russian", "brazilian", "international"]),
  /** The player is to move, and `line` is the moves of both sides. */
  fen: v.string(),
  line: v.array(v.string()),
});

type MissedShot = v.InferOutput<typeof MissedShot>;

/** The oldest first. */
export const missedShots = stored<MissedShot[]>("missed-shots", v.array(MissedShot), []);

export function puzzleOfShot({ variant, fen, line }: MissedShot): Puzzle {
  return { variant, fen, moves: line, mistake: { line: [], topic: "shot" } };
}
