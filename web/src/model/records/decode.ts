// Converts a file to UTF-8 for the PDN module. The browser does the decoding, so that the site need
// not ship encoding tables. Call it only once that module is loaded.
import loadDetector, { guessBytes, guessEncoding } from "../../generated/encoding";
import { isText, isUnmarkedUtf16, utf8Length } from "../../generated/pdn";

type Bytes = Uint8Array<ArrayBuffer>;

export interface Decoded {
  /** Valid UTF-8. */
  text: Bytes;
  /** The encoding that was used, if it may be wrong. The page then offers its menu. */
  guessed?: string;
}

/** `TextDecoder` strips the mark of its own encoding, but does not choose an encoding by it. */
const BYTE_ORDER_MARKS = {
  "UTF-8": [0xef, 0xbb, 0xbf],
  "UTF-16LE": [0xff, 0xfe],
  "UTF-16BE": [0xfe, 0xff],
};

/** More than `isText` looks at. Passing the whole file would copy it into the module. */
const HEAD_BYTES = 4096;

/** Keeps `bytes` before `start`, and converts the rest. Streaming avoids one huge string. */
async function transcode(bytes: Bytes, encoding: string, start: number = 0): Promise<Bytes> {
  const stream = new Blob([bytes.subarray(start)])
    .stream()
    .pipeThrough(new TextDecoderStream(encoding))
    .pipeThrough(new TextEncoderStream());
  const rest = new Uint8Array(await new Response(stream).arrayBuffer());
  if (start === 0) return rest;
  const text = new Uint8Array(start + rest.length);
  text.set(bytes.subarray(0, start));
  text.set(rest, start);
  return text;
}

/** Undefined if the detector cannot be fetched, as when it is first needed offline. */
async function guess(bytes: Bytes, language: string): Promise<string | undefined> {
  const loaded = await loadDetector().catch(() => undefined);
  return loaded && guessEncoding(bytes.subarray(0, guessBytes()), language);
}

/**
 * Follows the same steps as the Rust `Reader`: a byte-order mark, or else the `chosen` encoding, or
 * else UTF-8 up to the first line that is not, and one guess for the rest. `language` is a hint for
 * that guess. Returns undefined if the file is not text.
 */
export async function decode(
  bytes: Bytes,
  chosen: string | undefined,
  language: string,
): Promise<Decoded | undefined> {
  const head = bytes.subarray(0, HEAD_BYTES);
  if (!chosen && !isText(head)) return undefined;
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([, mark]) =>
    mark.every((byte, index) => head[index] === byte),
  );
  const known = marked?.[0] ?? chosen;
  if (known) return { text: await transcode(bytes, known) };
  // The detector does not know UTF-16, so the player has to choose it from the menu.
  if (isUnmarkedUtf16(head)) return { text: new Uint8Array(), guessed: "UTF-8" };
  const start = utf8Length(bytes);
  if (start === bytes.length) return { text: bytes };
  const guessed = (await guess(bytes.subarray(start), language)) ?? "UTF-8";
  return { text: await transcode(bytes, guessed, start), guessed };
}
