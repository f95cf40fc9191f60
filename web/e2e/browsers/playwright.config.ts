import { defineConfig } from "@playwright/test";
import type { Options } from "./test";

/** The tests start these browsers themselves, since Playwright's own builds are not Debian's. */
export default defineConfig<Options>({
  globalSetup: "../support/start-server.ts",
  outputDir: "../../test-results/browsers",
  forbidOnly: true,
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  projects: [
    { name: "firefox", use: { family: "firefox" }, testIgnore: "webkit.spec.ts" },
    { name: "webkit", use: { family: "webkit" } },
  ],
});
