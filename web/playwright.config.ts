import { spawnSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e",
  testIgnore: "**/e2e/browsers/**",
  globalSetup: "./e2e/support/start-server.ts",
  fullyParallel: true,
  forbidOnly: true,
  // Many tests wait for clocks, so one more runs than a small machine has cores.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL: process.env["NANAME_URL"],
    locale: "en-US",
    // Each test would fetch the whole site. The tests of offline use allow them.
    serviceWorkers: "block",
    // Whole games go faster without animation. The tests of animation turn it back on.
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: process.env["CHROMIUM"] ?? whichChromium(),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
});

function whichChromium(): string {
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const [found] = spawnSync("which", names, { encoding: "utf8" }).stdout.split("\n");
  if (!found) throw new Error("no Chromium is on the path: CHROMIUM may name one");
  return found;
}
