// Prints the bytes and times of a first visit on a slow phone, and sets no limit on them.
import { setTimeout } from "node:timers/promises";
import { type Browser, type Page, test } from "@playwright/test";
import { layoutShifts } from "../e2e/support/layout-shifts";
import { startThrottledProxy } from "../e2e/support/throttled-proxy";
import { type Visit, VISITS, waitFor } from "./visits";

const RUNS = 3;
const NETWORK = { bitsPerSecond: 1_600_000, roundTripMs: 150 };
const CPU_SLOWDOWN = 4;

/** Long enough for a page to draw all its stages. */
const SETTLE_MS = 700;

interface Log {
  painted?: number;
  /** When the script had taken over. */
  ready?: number;
  /** The browser reports only tasks of 50 ms or more. */
  tasks: { start: number; duration: number }[];
}

declare const window: Window & { log: Log };

/** Runs in the page, so that the figures hold none of the driver's own delays. */
function startLogging() {
  const log: Log = (window.log = { tasks: [] });
  new MutationObserver(() => (log.ready ??= performance.now())).observe(document, {
    subtree: true,
    attributeFilter: ["data-ready"],
  });
  new PerformanceObserver((list) => (log.painted ??= list.getEntries()[0]!.startTime)).observe({
    type: "paint",
  });
  new PerformanceObserver((list) => {
    log.tasks.push(...list.getEntries().map((t) => ({ start: t.startTime, duration: t.duration })));
  }).observe({ type: "longtask", buffered: true });
}

async function onSlowPhone<T>(
  browser: Browser,
  path: string,
  serviceWorkers: "allow" | "block",
  use: (page: Page, bytes: () => number) => Promise<T>,
) {
  const proxy = await startThrottledProxy(process.env["NANAME_URL"]!, NETWORK);
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
    reducedMotion: "no-preference",
    serviceWorkers,
  });
  const page = await context.newPage();
  await page.addInitScript(startLogging);
  const chromium = await context.newCDPSession(page);
  await chromium.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.goto(proxy.url + path, { waitUntil: "commit" });
  await waitFor(page, "[data-ready]");
  const result = await use(page, proxy.bytes);
  await context.close();
  proxy.stop();
  return result;
}

const COLUMNS = {
  kB: 0,
  "s until ready": 2,
  "layout shift": 4,
  "task until first paint": 0,
  "task until ready": 0,
  "task afterwards": 0,
};

async function measure(browser: Browser, { path, use }: Visit): Promise<number[]> {
  const address = typeof path === "string" ? path : await path();
  return onSlowPhone(browser, address, "block", async (page, bytes) => {
    const kB = bytes() / 1000;
    await setTimeout(SETTLE_MS);
    await use?.(page);
    await setTimeout(SETTLE_MS);
    const { painted = 0, ready = 0, tasks } = await page.evaluate(() => window.log);
    const longest = (from: number, to: number) =>
      Math.max(0, ...tasks.filter((t) => t.start >= from && t.start < to).map((t) => t.duration));
    const shift = (await layoutShifts(page)).reduce((sum, { value }) => sum + value, 0);
    const phases = [longest(0, painted), longest(painted, ready), longest(ready, Infinity)];
    return [kB, ready / 1000, shift, ...phases];
  });
}

const rows: string[] = [];

for (const visit of VISITS) {
  test(visit.name, async ({ browser }) => {
    const runs: number[][] = [];
    while (runs.length < RUNS) runs.push(await measure(browser, visit));
    const cells = Object.entries(COLUMNS).map(([name, digits], column) => {
      const median = runs.map((run) => run[column]!).toSorted((a, b) => a - b)[RUNS >> 1]!;
      if (median === 0) return name.startsWith("task") ? "–" : "0";
      return median.toFixed(digits);
    });
    rows.push(`| ${visit.name} | ${cells.join(" | ")} |`);
  });
}

test("keeping the site for offline use", ({ browser }) =>
  onSlowPhone(browser, "/en/", "allow", async (page, bytes) => {
    while (await page.evaluate(() => !navigator.serviceWorker.controller)) await setTimeout(200);
    const [kB, kept] = [bytes() / 1000, await page.evaluate(() => performance.now())];
    await page.goto(new URL("play", page.url()).href, { waitUntil: "commit" });
    await waitFor(page, "[data-square]");
    const playable = await page.evaluate(() => performance.now());
    const seconds = [kept, playable].map((ms) => (ms / 1000).toFixed(2));
    rows.push(`\nOffline: ${kB.toFixed(0)} kB in ${seconds[0]} s, then a game in ${seconds[1]} s`);
  }));

test.afterAll(() => {
  const names = Object.keys(COLUMNS);
  const head = [`| visit | ${names.join(" | ")} |`, `|---|${"--:|".repeat(names.length)}`];
  console.log([...head, ...rows].join("\n"));
});
