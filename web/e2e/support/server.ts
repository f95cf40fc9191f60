import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const BINARY = join(process.env["CARGO_TARGET_DIR"] ?? "../target", "debug/naname");

/** The real binary, on a free port and a database of its own. */
export async function startServer(...flags: string[]) {
  const folder = mkdtempSync(join(tmpdir(), "naname-"));
  const args = ["--database", join(folder, "games.db"), ...flags];
  let server = await launch("127.0.0.1:0", args);
  const { url } = server;
  return {
    url,
    kill: () => server.end("SIGKILL"),
    startAgain: async () => void (server = await launch(new URL(url).host, args)),
    stop: async () => {
      await server.end("SIGTERM");
      rmSync(folder, { recursive: true });
    },
  };
}

async function launch(address: string, args: string[]) {
  const child = spawn(BINARY, ["serve", "--listen", address, "--log", "warn", ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const end = async (signal: NodeJS.Signals) => {
    if (child.kill(signal)) await once(child, "exit");
  };
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\/\/[\d.:]+/.exec(line)?.[0];
    if (url) return { url, end };
  }
  throw new Error(`${BINARY} ended without printing its address`);
}
