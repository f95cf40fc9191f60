import { writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import type { Browser } from "puppeteer-core";
import { launchFirefox, openFirefox } from "./firefox";
import { Tab } from "./tab";
import { openWebKit, type Screen, startScreen } from "./webkit";

export { expect };

export interface Options {
  family: "firefox" | "webkit";
}

interface Fixtures {
  /** Opens another device with this browser. WebKit takes options for JavaScriptCore. */
  device: (options?: Record<string, string>) => Promise<Tab>;
}

/** Fails on any error in a page, and leaves a picture of each page in `test-results`. */
export const test = base.extend<Fixtures, Options & { host: Browser | Screen }>({
  family: ["firefox", { option: true, scope: "worker" }],
  host: [
    async ({ family }, use) => {
      const host = await (family === "firefox" ? launchFirefox() : startScreen());
      await use(host);
      await host.close();
    },
    { scope: "worker", timeout: 150_000 },
  ],
  device: async ({ host }, use, info) => {
    const tabs: Tab[] = [];
    await use(async (options = {}) => {
      const tab = new Tab(
        await ("display" in host ? openWebKit(host, options) : openFirefox(host)),
      );
      tabs.push(tab);
      return tab;
    });
    try {
      for (const [index, tab] of tabs.entries()) {
        writeFileSync(info.outputPath(`${index}.png`), await tab.driver.screenshot());
        expect(await tab.errors()).toBe("");
      }
    } finally {
      await Promise.all(tabs.map((tab) => tab.driver.close()));
    }
  },
});
