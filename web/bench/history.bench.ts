// Prints how soon the home and progress pages are ready with 2,000 stored games, and with none.
import { type Browser, test } from "@playwright/test";
import { historyOf } from "../e2e/support/history";

const RUNS = 9;
const GAMES = 2000;
const PAGES = { home: "/en/", progress: "/en/progress" };

declare const window: Window & { drawn: Promise<number> };

/** Runs in the page. Notes when the first frame after its script took over has been drawn. */
function noteWhenDrawn() {
  window.drawn = new Promise((resolve) => {
    new MutationObserver(() =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
    ).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
  });
}

async function deviceWith(browser: Browser, entries: Record<string, string>) {
  const context = await browser.newContext({ viewport: { width: 360, height: 640 } });
  await context.addInitScript(noteWhenDrawn);
  const page = await context.newPage();
  await page.goto("/licenses.txt");
  // This throws if they do not fit.
  await page.evaluate((all) => void Object.assign(localStorage, all), entries);
  await page.close();
  return context;
}

for (const [variant, plies] of [
  ["english", 60],
  ["international", 120],
] as const) {
  test(`${GAMES} ${variant} games of ${plies} plies`, async ({ browser }) => {
    const entries = historyOf(variant, GAMES, plies);
    const size = Object.entries(entries).flat().join("").length;
    console.log(`${variant}: ${(size / 1e6).toFixed(2)} million characters`);
    const devices = [await deviceWith(browser, {}), await deviceWith(browser, entries)];
    for (const [name, path] of Object.entries(PAGES)) {
      const times: number[][] = [[], []];
      // The first run fills the cache. Each has a new tab, which has to read the storage afresh.
      for (let run = 0; run <= RUNS; run++) {
        for (const [index, device] of devices.entries()) {
          const page = await device.newPage();
          await page.goto(path);
          const time = await page.evaluate(() => window.drawn);
          if (run > 0) times[index]!.push(time);
          await page.close();
        }
      }
      const [none, full] = times.map((all) => all.toSorted((a, b) => a - b)[RUNS >> 1]!);
      const ratio = (full! / none!).toFixed(2);
      console.log(
        `${name}: ${none!.toFixed(0)} ms with none, ${full!.toFixed(0)} ms with all, ratio ${ratio}`,
      );
    }
    for (const device of devices) await device.close();
  });
}
