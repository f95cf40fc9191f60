// Messages and chapters are written for a black and white set. With a red and white one, the words
// for the dark side are replaced on their way to the screen. A player's own text never comes here.
import { signal } from "@preact/signals";

/** Whether the player's set has red pieces in place of black ones. The shell sets it. */
export const isDarkSideRed = signal(false);

let redWords = new Map<string, string>();
let blackWords = /(?!)/g;
let isSuspended = false;

/** `pairs` is the message `red-side-words`, such as `Black=Red black=red`. */
export function setSideWords(pairs: string): void {
  redWords = new Map(pairs.split(" ").map((pair) => pair.split("=") as [string, string]));
  // `\b` knows only the letters of ASCII. Japanese, which has no spaces, needs no boundary.
  const words = [...redWords.keys()].map((word) => (/^\w+$/.test(word) ? `\\b${word}\\b` : word));
  blackWords = new RegExp(words.join("|"), "g");
}

/** `text` in the words of the player's set. A component that calls it follows the setting. */
export function withSideWords(text: string): string {
  return text.replace(blackWords, (word) =>
    !isSuspended && isDarkSideRed.value ? (redWords.get(word) ?? word) : word,
  );
}

/** For static HTML, which serves every set: pieces.css shows one of the two words. */
export function withBothSideWords(text: string): string {
  return text.replace(
    blackWords,
    (word) => `<span data-red="${redWords.get(word)}"><span>${word}</span></span>`,
  );
}

/** Runs `write` with the standard words, for text that goes into a game's record. */
export function inStandardWords(write: () => string): string {
  isSuspended = true;
  try {
    return write();
  } finally {
    isSuspended = false;
  }
}
