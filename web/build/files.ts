import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import { brotliCompressSync } from "node:zlib";

export const SITE = "../site";

const BROTLI_CACHE = "node_modules/.cache/brotli";

export function read(path: string): Buffer {
  return readFileSync(join(SITE, path));
}

export function write(path: string, content: string | Buffer): void {
  mkdirSync(dirname(join(SITE, path)), { recursive: true });
  writeFileSync(join(SITE, path), content);
}

/** Every file of the site so far, by its path within it. */
export function list(): string[] {
  return readdirSync(SITE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(SITE, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
    .toSorted();
}

/** Brotli takes most of a build's time, and most files are the same as in the last build. */
function cachedBrotli(bytes: Buffer): Buffer {
  const path = join(BROTLI_CACHE, createHash("sha256").update(bytes).digest("hex"));
  if (!existsSync(path)) {
    mkdirSync(BROTLI_CACHE, { recursive: true });
    // An interrupted build must not leave half a file under the final name.
    writeFileSync(`${path}.tmp`, brotliCompressSync(bytes));
    renameSync(`${path}.tmp`, path);
  }
  return readFileSync(path);
}

/** Packs a file ahead of time. The binary makes a gzip copy of each file that has this one. */
export function compress(path: string): void {
  const bytes = read(path);
  if (bytes.length < 1024 || /\.(book|png|weights)$/.test(path)) return;
  write(`${path}.br`, cachedBrotli(bytes));
}
