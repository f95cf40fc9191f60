// Debian's Firefox, which Puppeteer drives by WebDriver BiDi. Playwright sends commands that
// an extended-support release does not have yet.
import { type Browser, launch } from "puppeteer-core";
import type { Driver } from "./driver";
import { which } from "./which";

/** With Puppeteer's own preferences, these keep Firefox from reaching for its maker's services. */
const NO_BACKGROUND_NETWORKING = {
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

export function launchFirefox(): Promise<Browser> {
  return launch({
    browser: "firefox",
    executablePath: which("firefox-esr"),
    extraPrefsFirefox: NO_BACKGROUND_NETWORKING,
    // Without this, a released Firefox ignores `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    defaultViewport: { width: 390, height: 664 },
    timeout: 120_000,
  });
}

/** A window with storage of its own, as large as a phone. */
export async function openFirefox(browser: Browser): Promise<Driver> {
  const context = await browser.createBrowserContext();
  const page = await context.newPage({ type: "window" });
  page.setDefaultTimeout(60_000);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: <T>(expression: string) => page.evaluate(expression) as Promise<T>,
    click: (selector) => page.locator(selector).click(),
    async submit(selector, text) {
      await page.type(selector, text);
      await page.keyboard.press("Enter");
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => context.close(),
  };
}
