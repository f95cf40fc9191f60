// A link holds a whole game after its `#`, which a browser never sends to the server:
// `#v=1&pdn=…&at=…&bottom=…`. The PDN is UTF-8, compressed with zlib and written in base64url.
import { BadAddress } from "./query";
import { t } from "../../base/i18n";
import { pagePath } from "../../base/address/pages";
import { type LinkedTree, pathTo, childIndex, type LinkedNode } from "../records/tree";
import { type Color, COLORS } from "../rules";
import { checkVersion, LINK_VERSION } from "./version";

/**
 * Above the PDN reader's limit for one game. Without it, a short link could expand to gigabytes.
 */
const MAX_BYTES = 4 << 20;

export interface SharedGame {
  pdn: string;
  /** The node to show, from `encodePath`. */
  at: string;
  bottom: Color | undefined;
}

/** False in Safari before 16.4. */
export function canCompressLinks(): boolean {
  return typeof CompressionStream !== "undefined";
}

export async function gameUrl({ pdn, at, bottom }: SharedGame): Promise<string> {
  const compressed = new Blob([pdn]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(compressed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fields = new URLSearchParams({
    v: String(LINK_VERSION),
    pdn: text,
    at,
    ...(bottom && { bottom }),
  });
  return `${pagePath("analysis")}#${fields.toString()}`;
}

/** Whether the part of an address from `#` on is meant as a game. */
export function isGameLink(hash: string): boolean {
  return hash.startsWith("#v=");
}

/** Rejects with `BadAddress`. */
export async function readLink(hash: string): Promise<SharedGame> {
  const fields = new URLSearchParams(hash.slice(1));
  checkVersion(fields);
  if (!canCompressLinks()) throw new BadAddress(t("browser-too-old"));
  try {
    const binary = atob((fields.get("pdn") ?? "").replaceAll("-", "+").replaceAll("_", "/"));
    const pdn = await decompress(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
    const bottom = COLORS.find((color) => color === fields.get("bottom"));
    return { pdn, at: fields.get("at") ?? "", bottom };
  } catch {
    throw new BadAddress(t("link-damaged"));
  }
}

function decompress(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new RangeError("the game is too long");
      stream.enqueue(chunk);
    },
  });
  const decompressed = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(decompressed.pipeThrough(limit)).text();
}

/** `12.1.3` is twelve steps along the main line, the first variation there, and three more. */
export function encodePath(linked: LinkedNode): string {
  const path = [0];
  for (const choice of pathTo(linked).slice(1).map(childIndex)) {
    if (choice > 0) path.push(choice, 0);
    else path.push((path.pop() ?? 0) + 1);
  }
  return path.join(".");
}

/** The node that an `encodePath` string leads to, or the last node on the way that exists. */
export function followPath({ root }: LinkedTree, path: string): LinkedNode {
  let linked = root;
  for (const [index, count] of path.split(".").map(Number).entries()) {
    const [steps, choice] = index % 2 ? [1, count] : [count, 0];
    for (let step = 0; step < steps; step++) {
      const next = linked.children[choice];
      if (!next) return linked;
      linked = next;
    }
  }
  return linked;
}
