// Sounds are synthesized, so there is nothing to download.

/** Pitch in Hz, start and length in seconds, and loudness. */
type Note = [pitch: number, start: number, length: number, gain: number];

const SOUNDS = {
  step: [
    [190, 0, 0.09, 0.22],
    [620, 0, 0.03, 0.05],
  ],
  jump: [
    [260, 0, 0.1, 0.24],
    [940, 0, 0.04, 0.07],
  ],
  crown: [
    [659, 0.06, 0.25, 0.05],
    [988, 0.15, 0.35, 0.05],
  ],
  refuse: [[147, 0, 0.16, 0.1]],
  notify: [[784, 0, 0.4, 0.05]],
  end: [
    [392, 0, 0.5, 0.06],
    [494, 0.13, 0.5, 0.06],
    [587, 0.26, 0.8, 0.06],
  ],
} satisfies Record<string, Note[]>;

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
 * Creates the audio context ahead of a game, since doing so blocks the page briefly. Every gesture
 * then resumes it, so that it is running when the opponent moves.
 */
export function prepareSound(): void {
  void audioContext()?.suspend();
  for (const gesture of GESTURES) {
    addEventListener(gesture, () => void resume(), { capture: true, passive: true });
  }
}

/** Plays a sound `delay` milliseconds from now, unless sounds are off. */
export function playSound(name: keyof typeof SOUNDS, delay: number = 0): void {
  if (navigator.userActivation?.hasBeenActive === false) return;
  const context = audioContext();
  if (!context) return;
  if (context.state === "running") return schedule(context, SOUNDS[name], delay);
  // A suspended context would queue the notes, and play them all at once when it resumes.
  const requestedAt = performance.now();
  void resume().then(() => {
    const waited = performance.now() - requestedAt;
    if (context.state !== "running" || waited > STALE_MS) return;
    schedule(context, SOUNDS[name], delay);
  });
}

function schedule(context: AudioContext, notes: Note[], delay: number): void {
  for (const [pitch, start, length, gain] of notes) {
    const at = context.currentTime + delay / 1000 + start;
    const tone = new OscillatorNode(context, { frequency: pitch });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, at);
    volume.gain.linearRampToValueAtTime(gain, at + 0.004);
    volume.gain.exponentialRampToValueAtTime(0.0001, at + length);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
