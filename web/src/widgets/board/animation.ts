// Shows a move hop by hop. The new position is already drawn: these animations only lead up to it.
import type { Route } from "../../model/rules";
import { playSound } from "../../base/ui/sound";
import type { Geometry } from "./geometry";

const STEP_MS = 190;
const HOP_MS = 300;
const FADE_MS = 260;
const BURST_MS = 340;
const CROWNING_MS = 480;

/** Swells a little before it shrinks. */
const RECOIL = "cubic-bezier(0.4, -0.6, 0.8, 0.6)";

const LEAP: Keyframe[] = [
  { transform: "scale(1)", easing: "ease-out" },
  { transform: "translateY(-10px) scale(1.25)", easing: "ease-in" },
  { transform: "scale(1)" },
];
const BURST: Keyframe[] = [
  { opacity: 1, transform: "scale(0.7)", easing: "ease-out" },
  { opacity: 1, transform: "scale(1.15)", offset: 0.55 },
  { opacity: 0, transform: "scale(1.3)" },
];
const CROWNING: Keyframe[] = [
  { opacity: 0, transform: "scale(2.2)", easing: "ease-in" },
  { opacity: 1, transform: "scale(0.88)", offset: 0.45, easing: "ease-out" },
  { transform: "scale(1.12)", offset: 0.7, easing: "ease-in-out" },
  { opacity: 1, transform: "scale(1)" },
];
const APPEAR: Keyframe[] = [{ opacity: 0 }, { opacity: 1, offset: 0.45 }, { opacity: 1 }];

type Animate = (
  element: Element | null | undefined,
  frames: Keyframe[],
  timing: KeyframeAnimationOptions,
) => void;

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

/** Each jump of a move sounds a tone higher than the one before, up to an octave. */
export function playJump(index: number, delay: number = 0): void {
  playSound("jump", delay, Math.min(12, 2 * index));
}

/** Animates and sounds `route`, leaving out the first `shown` hops, which the player has seen. */
export function animateMove(
  drawing: Element,
  geometry: Geometry,
  route: Route,
  shown: number,
): Animation[] {
  const hop = hopTime(route);
  const squares = route.squares.slice(shown);
  const hops = squares.length - 1;
  const duration = hop * hops;
  const captures = route.victims.length > 0;
  shownAt = performance.now() + duration;

  if (!captures) playSound("step", duration);
  else if (duration === 0) playJump(route.victims.length - 1);
  else for (let index = 0; index < hops; index++) playJump(shown + index, hop * (index + 0.8));
  if (route.crowns) playSound("crown", duration + 60);
  if (hop === 0) return [];

  const animations: Animation[] = [];
  const animate: Animate = (element, frames, timing) => {
    if (element) animations.push(element.animate(frames, timing));
  };
  const mover = drawing.querySelector(".moved");
  if (hops > 0) {
    const frames = squares.map((square) => {
      const { x, y } = geometry.centre(square);
      return { transform: `translate(${x}px, ${y}px)`, easing: "ease-in-out" };
    });
    animate(mover, frames, { duration });
    if (captures) animate(mover?.firstElementChild, LEAP, { duration: hop, iterations: hops });
  }
  if (route.crowns) {
    const timing = { delay: duration, duration: CROWNING_MS };
    animate(mover?.querySelector(".piece-crown"), CROWNING, { ...timing, fill: "backwards" });
    animate(mover?.querySelector(".piece-base"), APPEAR, { ...timing, fill: "backwards" });
    animate(drawing.querySelector(".burst-crown"), BURST, { ...timing, delay: duration + 120 });
  }
  animateVictims(drawing, animate, hop, shown, duration);
  return animations;
}

/** Victims fade as they are jumped, and leave together when the move is over, as the rules say. */
function animateVictims(
  drawing: Element,
  animate: Animate,
  hop: number,
  shown: number,
  duration: number,
): void {
  const total = duration + FADE_MS;
  drawing.querySelectorAll(".victim").forEach((victim, index) => {
    const at = (hops: number): number => Math.max(0, index - shown + hops) * hop;
    const opacity = index < shown ? JUMPED_OPACITY : 1;
    const frames = [
      { opacity, transform: "scale(1)" },
      { opacity, offset: at(0.5) / total },
      { opacity: JUMPED_OPACITY, offset: at(0.9) / total },
      { opacity: JUMPED_OPACITY, transform: "scale(1)", offset: duration / total, easing: RECOIL },
      { opacity: 0, transform: "scale(0.2)" },
    ];
    animate(victim, frames, { duration: total });
    animate(victim.previousElementSibling, BURST, { delay: at(0.6), duration: BURST_MS });
  });
}
