// Plays sounds, if the player wants them and the browser allows it.
import { nextTask } from "./nextTask";
import { schedule, type Sound } from "./tones";

/** WebKit lets audio start only during one of these events, or just after. */
const GESTURES = ["click", "keydown", "pointerup", "touchend"];

/** A sound that is delayed longer than this is dropped, as it would no longer match the screen. */
const STALE_MS = 1000;

let audio: AudioContext | undefined;
let enabled = true;

/** The shell calls this whenever the player's setting changes. */
export function setSoundEnabled(value: boolean): void {
  enabled = value;
}

/** The audio context, unless sounds are off or the browser has no Web Audio. */
function audioContext(): AudioContext | undefined {
  if (!enabled || typeof AudioContext === "undefined") return undefined;
  return (audio ??= new AudioContext());
}

/** Resumes the audio context, which a phone suspends for a call or a locked screen. */
async function resume(): Promise<void> {
  const context = audioContext();
  if (context && context.state !== "running") await context.resume().catch(() => undefined);
}

/**
 * Creates the audio context ahead of a game, in a task of its own, since doing so blocks the page
 * briefly. Every gesture then resumes it, so that it is running when the opponent moves.
 */
export function prepareSound(): void {
  setTimeout(() => {
    if (!audio) void audioContext()?.suspend();
  });
  for (const gesture of GESTURES) {
    addEventListener(gesture, () => void resume(), { capture: true, passive: true });
  }
}

/** Plays a sound `delay` milliseconds from now, raised by `semitones`, unless sounds are off. */
export function playSound(sound: Sound, delay: number = 0, semitones: number = 0): void {
  if (navigator.userActivation?.hasBeenActive === false) return;
  // Where the context was not prepared, the move is drawn first.
  if (!audio) return void setTimeout(() => audioContext() && playSound(sound, delay, semitones));
  const context = audioContext();
  if (!context) return;
  const play = (): void => schedule(context, sound, context.currentTime + delay / 1000, semitones);
  // Building the notes takes a while, so whatever they accompany is rendered first.
  if (context.state === "running") return void nextTask().then(play);
  // A suspended context would queue the notes, and play them all at once when it resumes.
  const requestedAt = performance.now();
  void resume().then(() => {
    if (context.state === "running" && performance.now() - requestedAt <= STALE_MS) play();
  });
}
