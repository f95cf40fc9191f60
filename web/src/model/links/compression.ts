// Long text in a link is UTF-8, compressed with zlib and written in base64url.

/** False in Safari before 16.4. */
export function canCompressLinks(): boolean {
  return typeof CompressionStream !== "undefined";
}

export async function compress(text: string): Promise<string> {
  const compressed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(compressed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
