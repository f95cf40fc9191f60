// Takes the project's pictures: the README's, of a desktop and two phones, and the app's icons.
import { readFileSync, writeFileSync } from "node:fs";
import type { BrowserContextOptions, Page } from "@playwright/test";
import { expectPlies, rules, tap } from "./support/board";
import { test, visit } from "./support/test";

const MOVES = "11-15 23-19 8-11 22-17 11-16 24-20 16x23 27x11 7x16 20x11";

async function game(page: Page) {
  const data = {
    variant: "english",
    fen: rules.layout("english").start,
    moves: MOVES.split(" "),
    computer: { side: "black", level: 5, seed: 0 },
    started: 0,
    updated: 0,
  };
  const saved = JSON.stringify({ v: 1, data });
  await page.addInitScript((text) => localStorage.setItem("naname.game.a", text), saved);
  await visit(page, "/en/play?game=a");
  await expectPlies(page, data.moves.length);
  await tap(page, "3");
}

async function home(page: Page) {
  await visit(page, "/en/");
  await page.locator(".line-up .face").nth(9).waitFor();
}

async function opponents(page: Page) {
  await visit(page, "/ja/");
  await page.locator(".home-summary").click();
  await page.locator("input[name=level][value='7']").check();
}

test("the README's picture", async ({ browser, page, context }) => {
  const picture = async (show: typeof game, options: BrowserContextOptions) => {
    const device = await browser.newPage({
      deviceScaleFactor: 2,
      bypassCSP: true,
      reducedMotion: "reduce",
      ...options,
    });
    await show(device);
    await device.waitForLoadState("networkidle");
    // The font that the tests install, so that every machine draws the same picture.
    await device.addStyleTag({ content: ":root { --font: 'Noto Sans CJK JP' }" });
    return `<img src="data:image/png;base64,${(await device.screenshot()).toString("base64")}">`;
  };
  const phone = { width: 375, height: 640 };
  const pictures = [
    await picture(home, { viewport: { width: 1216, height: 760 } }),
    await picture(game, { viewport: phone }),
    await picture(opponents, { viewport: phone, colorScheme: "dark" }),
  ];

  await page.setViewportSize({ width: 1828, height: 642 });
  await page.setContent(`<style>
    body { display: flex; justify-content: space-between; margin: 0 }
    img { height: 640px; border: 1px solid #8888; border-radius: 16px }
  </style>${pictures.join("")}`);
  // Playwright itself saves no WebP, which is a fraction of the size of a PNG.
  const chromium = await context.newCDPSession(page);
  const clear = { r: 0, g: 0, b: 0, a: 0 };
  await chromium.send("Emulation.setDefaultBackgroundColorOverride", { color: clear });
  const { data } = await chromium.send("Page.captureScreenshot", { format: "webp", quality: 85 });
  writeFileSync("../docs/screenshot.webp", data, "base64");
});

test("the app's icons", async ({ page }) => {
  // Phones mask icons to their own shape, so the colour fills the square and the men keep clear of
  // its edges.
  const icon = readFileSync("public/icon.svg", "utf8")
    .replace('viewBox="0 0 32 32"', 'viewBox="-3 -3 38 38"')
    .replace(/width="32" height="32" rx="\d+"/, 'x="-3" y="-3" width="38" height="38"');
  await page.setContent(`<body style="display: grid; margin: 0">${icon}`);
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: `public/icon-${size}.png` });
  }
});
