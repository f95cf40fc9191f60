// Prints the bytes and times of a first visit on a slow phone, and sets no limit on them.
import { readFileSync } from "node:fs";
import { type Browser, type Page, test } from "@playwright/test";
import { layoutShifts } from "../e2e/support/layout-shifts";
import { startThrottledProxy } from "../e2e/support/throttled-proxy";

const RUNS = 5;
const NETWORK = { bitsPerSecond: 1_600_000, roundTripMs: 150 };
const CPU_SLOWDOWN = 4;

interface Log {
  /** When the script had taken over, and when each ply was on the board. */
  ready?: number;
  plies: number[];
  tasks: { start: number; duration: number }[];
}

declare const window: Window & { log: Log };

/** Runs in the page, so that the figures hold none of the driver's own delays. */
function startLogging() {
  const log: Log = (window.log = { plies: [], tasks: [] });
  new MutationObserver(() => {
    if ("ready" in document.documentElement.dataset) log.ready ??= performance.now();
    const plies = document.querySelector<HTMLElement>(".game")?.dataset["plies"];
    if (plies) log.plies[Number(plies)] ??= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["data-ready", "data-plies"] });
  new PerformanceObserver((list) => {
    log.tasks.push(...list.getEntries().map((t) => ({ start: t.startTime, duration: t.duration })));
  }).observe({ type: "longtask" });
}

async function onSlowPhone<T>(
  browser: Browser,
  path: string,
  use: (page: Page, bytes: () => number) => Promise<T>,
) {
  const proxy = await startThrottledProxy(process.env["NANAME_URL"]!, NETWORK);
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
    reducedMotion: "no-preference",
    serviceWorkers: "allow",
  });
  const page = await context.newPage();
  await page.addInitScript(startLogging);
  const chromium = await context.newCDPSession(page);
  await chromium.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.goto(proxy.url + path, { waitUntil: "commit" });
  await pollUntil(page, () => window.log.ready !== undefined);
  const result = await use(page, proxy.bytes);
  await context.close();
  proxy.stop();
  return result;
}

/** Polls cheaply, because Playwright's own waiting would add long tasks to the page. */
async function pollUntil(page: Page, done: () => boolean) {
  while (!(await page.evaluate(done))) await new Promise((resolve) => setTimeout(resolve, 20));
}

async function touch(page: Page, ...squares: string[]) {
  for (const name of squares) {
    const { x, y, width } = await page.evaluate(
      (square) => document.querySelector(square)!.getBoundingClientRect().toJSON() as DOMRect,
      `[data-square="${name}"]`,
    );
    await page.touchscreen.tap(x + width / 2, y + width / 2);
  }
}

async function totalLayoutShift(page: Page) {
  return (await layoutShifts(page)).reduce((sum, { value }) => sum + value, 0);
}

function longestTask({ tasks }: Log, from: number, to: number) {
  const during = tasks.filter(({ start, duration }) => start > from && start + duration < to - 1);
  return Math.max(0, ...during.map(({ duration }) => duration));
}

function taskAt({ tasks }: Log, time: number) {
  return (
    tasks.find(({ start, duration }) => start <= time && time <= start + duration + 1)?.duration ??
    0
  );
}

async function report(title: string, runs: number, run: () => Promise<Record<string, number>>) {
  const rows: Record<string, number>[] = [];
  while (rows.length < runs) rows.push(await run());
  const columns = Object.keys(rows[0]!).map((name) => {
    const sorted = rows.map((row) => Number(row[name]!.toFixed(3))).toSorted((a, b) => a - b);
    return `${name} ${sorted[runs >> 1]} (worst ${sorted.at(-1)})`;
  });
  console.log(`${title}: ${columns.join(", ")}`);
}

for (const [path, move] of [
  ["/en/play", ["11", "15"]],
  ["/ja/play?variant=international", ["32", "28"]],
  ["/en/play?level=10", ["11", "15"]],
] as const) {
  test(`a first game at ${path}`, ({ browser }) =>
    report(path, RUNS, () =>
      onSlowPhone(browser, path, async (page, bytes) => {
        const playable = bytes();
        await touch(page, ...move);
        await pollUntil(page, () => window.log.plies[2] !== undefined);
        const log = await page.evaluate(() => window.log);
        const [, moved = 0, answered = 0] = log.plies;
        return {
          "kB until playable": playable / 1000,
          "s until playable": log.ready! / 1000,
          "s more until answered": (answered - log.ready!) / 1000,
          "layout shift": await totalLayoutShift(page),
          "ms of the longest task over 50 between the moves": longestTask(log, moved, answered),
          "and of those that show them": Math.max(taskAt(log, moved), taskAt(log, answered)),
        };
      }),
    ));
}

const PRACTICE = [
  ...["", "/rules", "/course", "/strategy", "/mistakes", "/variants", "/notation"].map(
    (page) => `/ja/guide${page}`,
  ),
  "/ja/puzzles",
  "/ja/daily",
  "/ja/run",
  "/ja/endgames",
  "/ja/endgames?drill=the-move",
  "/ja/endgames?drill=the-move&side=attack",
  "/ja/lessons",
  "/ja/lessons?lesson=two-for-one",
];

for (const path of ["/ja/", ...PRACTICE, "/ja/analysis"]) {
  test(`a first visit to ${path}`, ({ browser }) =>
    report(path, 3, () =>
      onSlowPhone(browser, path, async (page, bytes) => {
        const usable = bytes();
        // The measuring window: long enough for a puzzle to load, or for the engine to show its
        // lines.
        await new Promise((resolve) => setTimeout(resolve, 5000));
        const log = await page.evaluate(() => window.log);
        return {
          "kB until ready": usable / 1000,
          "s until ready": log.ready! / 1000,
          "layout shift": await totalLayoutShift(page),
          "ms of the longest task over 50 until ready": Math.max(
            longestTask(log, 0, log.ready!),
            taskAt(log, log.ready!),
          ),
          "ms of the longest task over 50 afterwards": longestTask(log, log.ready!, Infinity),
        };
      }),
    ));
}

const games = JSON.parse(readFileSync("bench/games.json", "utf8")) as { english: string };
const LONG_GAME = games.english.split(" ").slice(0, 120);

for (const [name, isSettled] of [
  ["review", () => document.querySelector("[data-finished=true]") !== null],
  ["analysis", () => document.querySelector(".engine-lines li") !== null],
] as const) {
  test(`a game of ${LONG_GAME.length} plies in the ${name}`, ({ browser }) =>
    report(`/ja/${name}, ${LONG_GAME.length} plies`, 3, () =>
      onSlowPhone(browser, `/ja/${name}?moves=${LONG_GAME.join("+")}`, async (page, bytes) => {
        const usable = bytes();
        await pollUntil(page, isSettled);
        const shift = await totalLayoutShift(page);
        const settled = await page.evaluate(() => performance.now());
        for (let step = 0; step < LONG_GAME.length; step++) {
          await page.keyboard.press("ArrowLeft");
          await new Promise((resolve) => setTimeout(resolve, 150));
        }
        const log = await page.evaluate(() => window.log);
        return {
          "kB until ready": usable / 1000,
          "s until ready": log.ready! / 1000,
          "layout shift": shift,
          "ms of the longest task over 50 until ready": longestTask(log, 0, log.ready!),
          "of the first render": taskAt(log, log.ready!),
          "while the engine works": longestTask(log, log.ready!, settled),
          "while stepping": longestTask(log, settled, Infinity),
        };
      }),
    ));
}

test("keeping the site for offline use", ({ browser }) =>
  report("offline", 1, () =>
    onSlowPhone(browser, "/en/", async (page, bytes) => {
      await pollUntil(page, () => navigator.serviceWorker.controller !== null);
      const kept = { kB: bytes() / 1000, s: (await page.evaluate(() => performance.now())) / 1000 };
      await page.goto(new URL("play", page.url()).href, { waitUntil: "commit" });
      await pollUntil(page, () => window.log.ready !== undefined);
      const ready = await page.evaluate(() => window.log.ready!);
      return { ...kept, "s until playable from then on": ready / 1000 };
    }),
  ));
