import { playSound } from "../../base/ui/sound";
import { isMotionReduced, timeUntilShown } from "../board/animation";

export type CelebrationKind = "win" | "solved";

/** Between the end of the last move and what marks its result. */
const PAUSE_MS = 150;

/** Plays the quiet sound of an ending that is not celebrated, once the last move has been shown. */
export function soundEnding(sound: "loss" | "draw" | "end"): void {
  playSound(sound, timeUntilShown() + PAUSE_MS);
}

/** The board, or the poster in its place, that shares the closest ancestor with `element`. */
function boardNear(element: Element | null): Element | null {
  return (
    element && (element.querySelector(".surface, .poster") ?? boardNear(element.parentElement))
  );
}

/** Celebrates over the board that is nearest to `near`, once the last move has been shown. */
export function celebrate(kind: CelebrationKind, near: Element = document.body): void {
  const delay = timeUntilShown() + PAUSE_MS;
  playSound(kind, delay);
  const board = boardNear(near);
  if (!board || isMotionReduced()) return;
  const pause = new Promise((done) => setTimeout(done, delay));
  Promise.all([import("./confetti"), pause]).then(
    ([{ showConfetti }]) => showConfetti(kind, board),
    // Without a network, the sound and the page's own words have to do.
    () => undefined,
  );
}
