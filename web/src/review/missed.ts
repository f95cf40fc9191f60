// The shots that the player missed in reviewed games, kept on the device to be practised.
import * as v from "valibot";
import { type Color, type Game, VARIANTS } from "../rules";
import { stored } from "../storage";
import { type Judged, marked } from "./story";

/** Past this, the oldest are dropped. */
export const SHOTS_KEPT = 200;

const MissedShot = v.object({
  variant: v.picklist(VARIANTS),
  /** The player is to move, and `line` is the moves of both sides. */
  fen: v.string(),
  line: v.array(v.string()),
});

export type MissedShot = v.InferOutput<typeof MissedShot>;

/** Oldest first, and no position twice. */
export const missedShots = stored<MissedShot[]>("missed-shots", v.array(MissedShot), []);

export function shotsMissedIn(
  { variant, routes }: Game,
  moves: Judged[],
  side: Color,
): MissedShot[] {
  return marked(moves, side).flatMap(({ reason, ply }) => {
    const fen = routes[ply - 1]?.before;
    const isShot = reason?.kind === "misses" && reason.tactic.motif === "shot";
    return fen && isShot ? [{ variant, fen, line: reason.tactic.line }] : [];
  });
}

export function placeOf({ variant, fen }: MissedShot): string {
  return `${variant} ${fen}`;
}

export function keepMissedShots(missed: MissedShot[]): void {
  if (missed.length === 0) return;
  missedShots.update((kept) => {
    const shots = [...kept];
    for (const shot of missed) {
      if (!shots.some((other) => placeOf(other) === placeOf(shot))) shots.push(shot);
    }
    return shots.length > kept.length ? shots.slice(-SHOTS_KEPT) : kept;
  });
}
