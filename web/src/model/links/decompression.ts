// Reads what compression.ts writes. Only the pages that open such links need it.

/**
 * Above the PDN reader's limit for one game. Without it, a short link could expand to gigabytes.
 */
const MAX_BYTES = 4 << 20;

/** Throws, or fails as it is read, if the text is cut short or changed: zlib has a checksum. */
export function decompress(base64url: string): Response {
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new RangeError("the game is too long");
      stream.enqueue(chunk);
    },
  });
  const decompressed = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(decompressed.pipeThrough(limit));
}
