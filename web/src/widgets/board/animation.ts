// Shows a move hop by hop. The new position is already drawn: these animations only lead up to it.
import type { Route } from "../../model/rules";
import { playSound } from "../../base/ui/sound";
import type { Geometry } from "./geometry";

const STEP_MS = 190;
const HOP_MS = 300;
const FADE_MS = 220;

/** The opacity of a piece between being jumped and leaving the board. */
const JUMPED_OPACITY = 0.4;

/** When the latest move on any board comes to rest, by `performance.now()`. */
let shownAt = 0;

/** How many milliseconds remain of the move that is being shown. */
export function timeUntilShown(): number {
  return Math.max(0, shownAt - performance.now());
}

export function isMotionReduced(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function hopTime(route: Route): number {
  if (isMotionReduced()) return 0;
  return route.victims.length > 0 ? HOP_MS : STEP_MS;
}

/** How long `route` takes to show, in milliseconds. */
export function animationTime(route: Route): number {
  return hopTime(route) * (route.squares.length - 1);
}

/** Waits for the animation of `route`, if there is one, and then `pause` milliseconds more. */
export function afterShowing(route: Route, pause: number): Promise<void> {
  return new Promise((done) => setTimeout(done, animationTime(route) + pause));
}

/** Animates and sounds `route`, leaving out the first `shown` hops, which the player has seen. */
export function animateMove(
  drawing: Element,
  geometry: Geometry,
  route: Route,
  shown: number,
): void {
  const hop = hopTime(route);
  const squares = route.squares.slice(shown);
  const duration = hop * (squares.length - 1);
  shownAt = performance.now() + duration;

  const sound = route.victims.length > 0 ? "jump" : "step";
  if (duration === 0) playSound(sound);
  else squares.slice(1).forEach((_, index) => playSound(sound, hop * (index + 1)));
  if (route.crowns) playSound("crown", duration);
  if (hop === 0) return;

  const frames = squares.map((square) => {
    const { x, y } = geometry.centre(square);
    return { transform: `translate(${x}px, ${y}px)`, easing: "ease-in-out" };
  });
  const mover = drawing.querySelector(".moved");
  if (duration > 0) mover?.animate(frames, duration);
  if (route.crowns) {
    const appear = { delay: duration, duration: FADE_MS, fill: "backwards" } as const;
    mover?.querySelector(".piece-crown")?.animate({ opacity: [0, 1] }, appear);
  }

  // Victims fade as they are jumped, and leave together when the move is over, as the rules say.
  const total = duration + FADE_MS;
  drawing.querySelectorAll(".victim").forEach((victim, index) => {
    const at = (hops: number): number => (Math.max(0, index - shown + hops) * hop) / total;
    const opacity = index < shown ? JUMPED_OPACITY : 1;
    victim.animate(
      [
        { opacity },
        { opacity, offset: at(0.4) },
        { opacity: JUMPED_OPACITY, offset: at(0.9) },
        { opacity: JUMPED_OPACITY, offset: duration / total },
        { opacity: 0 },
      ],
      total,
    );
  });
}
