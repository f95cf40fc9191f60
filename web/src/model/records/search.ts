// Finds games by their tags.

/** Tags that say nothing about who played, where or when. */
const TECHNICAL = /^(FEN|SetUp|GameType|Result)$/i;

export function isTechnical(tag: string): boolean {
  return TECHNICAL.test(tag);
}

/** Removes differences of case, width and accents, and turns hiragana into katakana. */
export function normalize(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60))
    .toLowerCase();
}

export function searchable(tags: [string, string][]): string {
  return normalize(tags.flatMap(([name, value]) => (isTechnical(name) ? [] : value)).join("\n"));
}

/** Returns a test for whether a game has every one of `words`. `#12` matches game 12. */
export function matcher(words: string): (number: number, text: string) => boolean {
  const wanted = normalize(words).match(/\S+/g) ?? [];
  return (number, text) =>
    wanted.every((word) => (/^#\d+$/.test(word) ? word === `#${number}` : text.includes(word)));
}
