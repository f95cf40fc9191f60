// Sounds are synthesized, so there is nothing to download.
import { settings } from "../storage/settings";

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

let audio: AudioContext | undefined;

/** Opening the audio device stalls the page, which is better done before a game than within one. */
export function prepareSound(): void {
  if (!settings.value.sound || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  void audio.suspend();
}

/** Plays a sound `delay` milliseconds from now, unless sounds are off. */
export function playSound(name: keyof typeof SOUNDS, delay: number = 0): void {
  // Before the first gesture a browser would hold sounds back, and then play them all at once.
  if (!settings.value.sound || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
  for (const [pitch, start, length, gain] of SOUNDS[name]) {
    const at = audio.currentTime + delay / 1000 + start;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, at);
    volume.gain.linearRampToValueAtTime(gain, at + 0.004);
    volume.gain.exponentialRampToValueAtTime(0.0001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
