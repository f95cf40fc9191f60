// Debian's Firefox, which Playwright drives by WebDriver BiDi.
import { type Browser, firefox } from "@playwright/test";
import type { Driver } from "./driver";
import { which } from "./which";

/** With Playwright's own preferences, these keep Firefox from reaching for its maker's services. */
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
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: which("firefox-esr"),
    firefoxUserPrefs: NO_BACKGROUND_NETWORKING,
    // Without this, a released Firefox ignores `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  });
}

/** A window with storage of its own, as large as a phone. */
export async function openFirefox(browser: Browser): Promise<Driver> {
  const context = await browser.newContext({ viewport: { width: 390, height: 664 } });
  const page = await context.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.locator(selector).first().click(),
    async submit(selector, text) {
      await page.locator(selector).pressSequentially(text);
      await page.keyboard.press("Enter");
    },
    screenshot: () => page.screenshot(),
    close: () => context.close(),
  };
}
