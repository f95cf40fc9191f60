import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join, relative } from "node:path";
import { BINARY } from "./server";

export type Files = Map<string, Buffer>;

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** What `naname site export` writes, by path. */
export function exportSite(base: string, ...flags: string[]): Files {
  const folder = mkdtempSync(join(tmpdir(), "naname-"));
  execFileSync(BINARY, ["site", "export", folder, "--base", base, ...flags]);
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const files = new Map(paths.map((path) => [relative(folder, path), readFileSync(path)]));
  rmSync(folder, { recursive: true });
  return files;
}

/** A minimal static host: it lets nothing be cached, and its redirects drop the query. */
export async function startStaticHost(base: string, files: Files) {
  const missed: string[] = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, "http://host");
    const path = pathname.replace(/\/$/, "/index.html").slice(base.length);
    const file = pathname.startsWith(base) && host.files.get(path);
    if (file) {
      const type = TYPES[extname(path)] ?? "text/plain";
      response.writeHead(200, { "content-type": type, "cache-control": "no-store" }).end(file);
    } else if (host.files.has(`${path}/index.html`)) {
      response.writeHead(301, { location: `${pathname}/` }).end();
    } else {
      missed.push(pathname);
      response.writeHead(404, { "content-type": "text/html" }).end(host.files.get("404.html"));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    files,
    missed,
    stop: () => server.close().closeAllConnections(),
  };
  return host;
}
