// The shots that the player missed in reviewed games, kept on the device to be practised.
import * as v from "valibot";
import { VARIANTS } from "../rules";
import { stored } from "../../base/storage";

/** Past this, the oldest are dropped. */
export const MAX_MISSED_SHOTS = 200;

const MissedShot = v.object({
  variant: v.picklist(VARIANTS),
  /** The player is to move, and `line` is the moves of both sides. */
  fen: v.string(),
  line: v.array(v.string()),
});

export type MissedShot = v.InferOutput<typeof MissedShot>;

/** Oldest first, and no position twice. */
export const missedShots = stored<MissedShot[]>("missed-shots", v.array(MissedShot), []);

export function shotKey({ variant, fen }: MissedShot): string {
  return `${variant} ${fen}`;
}

export function saveMissedShots(missed: MissedShot[]): void {
  if (missed.length === 0) return;
  missedShots.update((kept) => {
    const shots = [...kept];
    for (const shot of missed) {
      if (!shots.some((other) => shotKey(other) === shotKey(shot))) shots.push(shot);
    }
    return shots.length > kept.length ? shots.slice(-MAX_MISSED_SHOTS) : kept;
  });
}
