// WebKitGTK's MiniBrowser, which Selenium drives by WebDriver. It has Safari's engine.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { Builder, By, Key } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import type { Driver } from "./driver";
import { which } from "./which";

export interface Screen {
  display: string;
  close: () => void;
}

/** A screenshot of a page that has just come to rest can wait for ever, so this keeps it changing. */
const KEEP_PAINTING = `document.documentElement.animate(
  { outline: ["1px solid #0001", "1px solid #0002"], outlineOffset: ["-1px", "-1px"] },
  { duration: 100, iterations: Infinity },
)`;

/** WebKitGTK has no headless mode, so it draws on a virtual screen. */
export async function startScreen(): Promise<Screen> {
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x900x24"];
  const xvfb = spawn(which("Xvfb"), args, { stdio: ["ignore", "pipe", "inherit"] });
  for await (const number of createInterface(xvfb.stdout)) {
    return { display: `:${number}`, close: () => void xvfb.kill() };
  }
  throw new Error("Xvfb ended without naming its display");
}

/** A new browser with empty storage. `options` are JavaScriptCore's, such as `JSC_useWasm`. */
export async function openWebKit(
  { display }: Screen,
  options: Record<string, string>,
): Promise<Driver> {
  const service = new DriverService.Builder(which("WebKitWebDriver"))
    .setLoopback(true)
    .setEnvironment({
      ...process.env,
      ...options,
      DISPLAY: display,
      GDK_BACKEND: "x11",
      NO_AT_BRIDGE: "1",
      // There is no GPU, and imitating one is slow.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    })
    .build();
  const browser = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  await browser.manage().window().setRect({ width: 390, height: 720 });
  return {
    goto: (url) => browser.get(url),
    reload: () => browser.navigate().refresh(),
    evaluate: (expression) => browser.executeScript(`return (${expression})`),
    click: (selector) => browser.findElement(By.css(selector)).click(),
    submit: (selector, text) => browser.findElement(By.css(selector)).sendKeys(text, Key.ENTER),
    async screenshot() {
      await browser.executeScript(KEEP_PAINTING);
      return Buffer.from(await browser.takeScreenshot(), "base64");
    },
    close: () => browser.quit().finally(() => service.kill()),
  };
}
