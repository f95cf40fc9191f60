// The site's sounds, as sums of sine tones. They are synthesized, so there is nothing to download.

/** Pitch in Hz, start and length in seconds, loudness, and the pitch that it slides to. */
type Tone = [pitch: number, start: number, length: number, gain: number, slide?: number];

/** Wood on wood: a thud that falls in pitch, and two overtones that a phone's speaker can play. */
function knock(pitch: number, start: number, gain: number): Tone[] {
  return [
    [pitch, start, 0.11, gain, pitch * 0.7],
    [pitch * 2.7, start, 0.05, gain * 0.45],
    [pitch * 6.3, start, 0.02, gain * 0.2],
  ];
}

/** A note of a marimba, `semitones` above the C at 523 Hz. Its overtone dies away first. */
function chime(semitones: number, start: number, length: number, gain: number): Tone[] {
  const pitch = 523.25 * 2 ** (semitones / 12);
  return [
    [pitch, start, length, gain],
    [pitch * 4, start, length / 4, gain / 6],
  ];
}

/** Notes that follow each other `gap` seconds apart. The last rings twice as long. */
function melody(notes: number[], gap: number, length: number, gain: number): Tone[] {
  return notes.flatMap((note, index) =>
    chime(note, index * gap, index === notes.length - 1 ? 2 * length : length, gain),
  );
}

export const SOUNDS = {
  step: knock(250, 0, 0.17),
  jump: [...knock(400, 0, 0.12), ...knock(290, 0.045, 0.18)],
  crown: melody([7, 12, 16, 19], 0.06, 0.35, 0.06),
  refuse: [
    [233, 0, 0.12, 0.09],
    [196, 0.09, 0.18, 0.09],
  ],
  notify: chime(7, 0, 0.5, 0.07),
  solved: melody([4, 7, 12], 0.09, 0.4, 0.09),
  win: [
    ...[-5, 0, 4, 7].flatMap((note, index) => chime(note, index * 0.1, 0.4, 0.09)),
    ...chime(4, 0.5, 0.3, 0.08),
    ...[-12, 0, 4, 7, 12].flatMap((note, index) => chime(note, 0.62 + index * 0.015, 1.6, 0.055)),
  ],
  loss: melody([-3, -7, -10], 0.2, 0.5, 0.05),
  draw: melody([-5, -5], 0.2, 0.45, 0.05),
  /** The end of something that is neither won nor lost, such as a run against the clock. */
  end: melody([-5, -1, 2], 0.13, 0.5, 0.06),
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof SOUNDS;

/** Plays `sound` at the time `when` of the context's clock, raised by `semitones`. */
export function schedule(
  context: BaseAudioContext,
  sound: Sound,
  when: number,
  semitones: number,
): void {
  const tones: Tone[] = SOUNDS[sound];
  for (const [pitch, start, length, gain, slide] of tones) {
    const at = when + start;
    const tone = new OscillatorNode(context, { frequency: pitch, detune: semitones * 100 });
    if (slide) {
      tone.frequency.setValueAtTime(pitch, at).exponentialRampToValueAtTime(slide, at + length);
    }
    const volume = new GainNode(context, { gain: 0 });
    volume.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(gain, at + 0.003)
      .exponentialRampToValueAtTime(0.0001, at + length);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
