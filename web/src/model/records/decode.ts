// Converts a file to UTF-8 for the PDN module. The browser does the decoding, so that the site need
// not ship encoding tables. Call it only once that module is loaded.
import loadDetector, { guessBytes, guessEncoding } from "../../generated/encoding";
import { isText, isUnmarkedUtf16, utf8Length } from "../../generated/pdn";

export interface Decoded {
  /** Valid UTF-8. */
  text: Blob;
  /** The encoding that was used, if it may be wrong. The page then offers its menu. */
  guessed?: string;
}

/** `TextDecoder` strips the mark of its own encoding, but does not choose an encoding by it. */
const BYTE_ORDER_MARKS = {
  "UTF-8": [0xef, 0xbb, 0xbf],
  "UTF-16LE": [0xff, 0xfe],
  "UTF-16BE": [0xfe, 0xff],
};

/** More than `isText` looks at. */
const HEAD_BYTES = 4096;

/** A large file is checked in parts of this size, so that it is never in memory whole. */
const PART_BYTES = 4 << 20;

async function bytesOf(file: Blob, start: number, length: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(start, start + length).arrayBuffer());
}

/** Keeps `file` before `start`, and converts the rest. Streaming avoids one huge string. */
async function transcode(file: Blob, encoding: string, start: number = 0): Promise<Blob> {
  const stream = file
    .slice(start)
    .stream()
    .pipeThrough(new TextDecoderStream(encoding))
    .pipeThrough(new TextEncoderStream());
  return new Blob([file.slice(0, start), await new Response(stream).blob()]);
}

/** The offset of the first line that is not UTF-8, or the size of the file if all are. */
async function utf8Size(file: Blob): Promise<number> {
  for (let start = 0; ;) {
    const part = await bytesOf(file, start, PART_BYTES);
    if (start + part.length >= file.size) return start + utf8Length(part);
    // A part ends with a line or, if it has only one, before its last character.
    const line = part.findLastIndex((byte) => byte === 0x0a || byte === 0x0d) + 1;
    const end =
      line ||
      Math.max(
        1,
        part.findLastIndex((byte) => byte >> 6 !== 0b10),
      );
    const valid = utf8Length(part.subarray(0, end));
    if (valid < end) return start + valid;
    start += end;
  }
}

/** Undefined if the detector cannot be fetched, as when it is first needed offline. */
async function guess(file: Blob, start: number, language: string): Promise<string | undefined> {
  const loaded = await loadDetector().catch(() => undefined);
  return loaded && guessEncoding(await bytesOf(file, start, guessBytes()), language);
}

/**
 * Follows the same steps as the Rust `Reader`: a byte-order mark, or else the `chosen` encoding, or
 * else UTF-8 up to the first line that is not, and one guess for the rest. `language` is a hint for
 * that guess. Returns undefined if the file is not text.
 */
export async function decode(
  file: Blob,
  chosen: string | undefined,
  language: string,
): Promise<Decoded | undefined> {
  const head = await bytesOf(file, 0, HEAD_BYTES);
  if (!chosen && !isText(head)) return undefined;
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([, mark]) =>
    mark.every((byte, index) => head[index] === byte),
  );
  const known = marked?.[0] ?? chosen;
  if (known) return { text: await transcode(file, known) };
  // The detector does not know UTF-16, so the player has to choose it from the menu.
  if (isUnmarkedUtf16(head)) return { text: new Blob(), guessed: "UTF-8" };
  const start = await utf8Size(file);
  if (start === file.size) return { text: file };
  const guessed = (await guess(file, start, language)) ?? "UTF-8";
  return { text: await transcode(file, guessed, start), guessed };
}
