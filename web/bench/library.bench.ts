// Prints timings, and sets no limit on them. It reads the memory of a process from Linux's /proc.
import { appendFileSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { type Browser, expect, type Page, test } from "@playwright/test";
import { rules } from "../e2e/support/board";
import { button, visit } from "../e2e/support/test";

const SIZES = [10_000, 100_000];
const VARIANT = "international";

/** Making a line is slow, and the index has as many entries whether or not lines repeat. */
const LINES = 2000;
const MAX_PLIES = 120;

/** Games of random moves, with the position after each. */
function randomLines() {
  let seed = 1;
  return Array.from({ length: LINES }, () => {
    const played = [];
    let { routes } = rules.position(VARIANT, rules.layout(VARIANT).start);
    while (routes.length > 0 && played.length < MAX_PLIES) {
      seed = (seed * 48271) % 2147483647;
      const { text, after } = routes[seed % routes.length]!;
      played.push({ text, after });
      routes = rules.position(VARIANT, after).routes;
    }
    return played;
  });
}

function writeGames(path: string, lines: ReturnType<typeof randomLines>, count: number) {
  const moves = lines.map((line) =>
    line.map(({ text }, ply) => (ply % 2 ? text : `${ply / 2 + 1}. ${text}`)).join(" "),
  );
  const game = (at: number) =>
    Object.entries({
      Event: `Championship ${at % 997}`,
      Site: `Town ${at % 101}`,
      Date: `${1900 + (at % 125)}.0${1 + (at % 9)}.${10 + (at % 19)}`,
      Round: 1 + (at % 13),
      White: `Player ${at % 4999}`,
      Black: `Player ${at % 4993}`,
      Result: ["2-0", "1-1", "0-2"][at % 3],
      GameType: 20,
    })
      .map(([name, value]) => `[${name} "${value}"]\n`)
      .join("") + `\n${moves[at % LINES]} *\n\n`;
  writeFileSync(path, "");
  for (let first = 0; first < count; first += 1000)
    appendFileSync(path, Array.from({ length: 1000 }, (_, at) => game(first + at)).join(""));
}

/** The browser's CPU seconds so far, and the resident megabytes of its largest page, now and at most. */
async function usage(browser: Browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const pages = processInfo.filter(({ type }) => type === "renderer");
  const megabytes = (field: string) =>
    Math.max(
      ...pages.map(({ id }) => {
        const status = readFileSync(`/proc/${id}/status`, "utf8");
        return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)![1]) / 1024;
      }),
    );
  const cpu = processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  return { cpu, now: megabytes("VmRSS"), peak: megabytes("VmHWM") };
}

/** Runs in the page. From the next `type` event: the time until `count` games are listed, and the longest stall. */
function watch({ type, count }: { type: string; count: number | undefined }) {
  const measured = new Promise<{ ms: number; stall: number }>((resolve) => {
    const begin = () => {
      const started = performance.now();
      let [last, stall] = [started, 0];
      const timer = setInterval(() => {
        stall = Math.max(stall, performance.now() - last);
        last = performance.now();
      }, 10);
      const observer = new MutationObserver(() => {
        const total = document.querySelector(".library-main:not([aria-busy=true]) .library-total");
        if (!total || (count && Number(total.textContent.replace(/\D/g, "")) !== count)) return;
        observer.disconnect();
        clearInterval(timer);
        resolve({
          ms: performance.now() - started,
          stall: Math.max(stall, performance.now() - last),
        });
      });
      observer.observe(document, { subtree: true, attributes: true, childList: true });
    };
    addEventListener(type, begin, { capture: true, once: true });
  });
  return { measured };
}

async function timed(page: Page, type: string, act: () => Promise<unknown>, count?: number) {
  const watching = await page.evaluateHandle(watch, { type, count });
  await act();
  return watching.evaluate(({ measured }) => measured);
}

let lines: ReturnType<typeof randomLines> | undefined;

for (const count of SIZES) {
  test(`${count} games`, async ({ playwright, launchOptions, baseURL }, info) => {
    const file = info.outputPath("games.pdn");
    writeGames(file, (lines ??= randomLines()), count);
    // A profile on disk, since a private one keeps IndexedDB in memory.
    const context = await playwright.chromium.launchPersistentContext(info.outputPath("profile"), {
      ...launchOptions,
      baseURL: baseURL!,
    });
    const [browser, page] = [context.browser()!, context.pages()[0]!];
    await visit(page, "/en/library");
    await page.locator(".library-empty").waitFor();
    const empty = await usage(browser);
    const choose = () => page.locator("input[type='file']").setInputFiles(file);
    const imported = await timed(page, "change", choose, count);
    const full = await usage(browser);
    const stored = await page.evaluate(async () => (await navigator.storage.estimate()).usage!);

    await page.reload();
    await page.locator(".library-total").waitFor();
    const opened = await page.evaluate(() => performance.now());
    await page.getByText("More filters").click();
    const fens = [
      rules.layout(VARIANT).start,
      ...[0, 1, 3, 6, 10, 15, 20, 30, 40, 50].map(
        (ply) => lines![ply]!.slice(0, ply + 1).at(-1)!.after,
      ),
    ];
    const searches = [];
    const idle = await usage(browser);
    for (const fen of fens) {
      searches.push(
        (await timed(page, "input", () => page.getByLabel("Position (FEN)").fill(fen))).ms,
      );
      await expect(page.locator(".library-games li").first()).toBeVisible();
    }
    const searchCpu = ((await usage(browser)).cpu - idle.cpu) / fens.length;
    searches.sort((a, b) => a - b);
    const choice = async (name: string, value: string) =>
      (await timed(page, "change", () => page.getByRole("combobox", { name }).selectOption(value)))
        .ms;
    await timed(page, "input", () => page.getByLabel("Position (FEN)").fill(""), count);
    const byName = await choice("Order", "white");
    const duplicates = await choice("Show only", "same-moves");
    await choice("Show only", "");
    const byWords = (
      await timed(page, "input", () => page.getByRole("searchbox").fill("player 42"))
    ).ms;
    await timed(page, "input", () => page.getByRole("searchbox").fill(""), count);
    const exportStarted = performance.now();
    await Promise.all([
      page.waitForEvent("download", { timeout: 0 }),
      button(page, `Export ${count.toLocaleString("en")} games`).click(),
    ]);

    console.log(`${count} games`);
    const plies = lines.reduce((sum, line) => sum + line.length, 0) / LINES;
    for (const [name, figure] of Object.entries({
      "plies a game": plies,
      "file, MB": statSync(file).size / 1e6,
      "import, s": imported.ms / 1000,
      "import, CPU s of the whole browser": full.cpu - empty.cpu,
      "longest stall of the page, ms": imported.stall,
      "peak memory above the empty library's, MiB": full.peak - empty.now,
      "stored, MB": stored / 1e6,
      "from a reload to the list, ms": opened,
      "search by position, median, ms": searches[searches.length >> 1]!,
      "search by position, slowest, ms": searches.at(-1)!,
      "search by position, mean CPU ms of the whole browser": searchCpu * 1000,
      "search by words, ms": byWords,
      "sort by name, ms": byName,
      "find duplicates, ms": duplicates,
      "export, s": (performance.now() - exportStarted) / 1000,
    }))
      console.log(`  ${name}: ${figure.toFixed(1)}`);
    await context.close();
    for (const path of [file, info.outputPath("profile")]) rmSync(path, { recursive: true });
  });
}
