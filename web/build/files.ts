import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

export const SITE = "../site";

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

/** Packs a file ahead of time. Browsers take Brotli only over HTTPS, and gzip everywhere. */
export function compress(path: string): void {
  const bytes = read(path);
  if (bytes.length < 1024 || /\.(png|weights)$/.test(path)) return;
  write(`${path}.br`, brotliCompressSync(bytes));
  write(`${path}.gz`, gzipSync(bytes, { level: 9 }));
}
