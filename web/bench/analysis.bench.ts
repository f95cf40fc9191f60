// Prints timings, and sets no limit on them. For one core: taskset -c 0 npm --prefix web run bench
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { type Page, test } from "@playwright/test";
import type * as Comlink from "comlink";
import { rules } from "../e2e/support/board";
import { visit } from "../e2e/support/test";
import type { Calls } from "../src/model/engine/worker";
import type { Variant } from "../src/model/rules";

const RUNS = 3;
const NODES = 3_000_000;

/** Sixty moves by each side, between weak levels of the computer, which err as people do. */
const GAMES = JSON.parse(readFileSync("bench/games.json", "utf8")) as Record<Variant, string>;

async function measure(run: () => Promise<number>) {
  const samples = [];
  while (samples.length < RUNS) samples.push(await run());
  return spread(samples);
}

/** The median, and the range. */
function spread(samples: number[]) {
  const sorted = samples.toSorted((a, b) => a - b).map((sample) => sample.toFixed(2));
  return `${sorted[RUNS >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
}

/** Millions of nodes a second, for the release binary. */
function nativeSpeed(variant: Variant, moves: string[]) {
  const flags = ["--variant", variant, "--play", moves.join(" "), "--nodes", String(NODES)];
  const output = execFileSync("../target/release/naname", ["best", ...flags], { encoding: "utf8" });
  const [, nodes, seconds] = /(\d+) nodes, ([\d.]+) s/.exec(output)!;
  return Number(nodes) / Number(seconds) / 1e6;
}

/** The page's own clock when `selector` first matches. Polling would take the engine's time. */
function whenShown(page: Page, selector: string) {
  const watch = (selector: string) =>
    new Promise<number>((resolve) => {
      const check = () => document.querySelector(selector) && resolve(performance.now());
      new MutationObserver(check).observe(document, {
        subtree: true,
        attributes: true,
        childList: true,
      });
      check();
    });
  return page.evaluate(watch, selector);
}

/** Runs in the page. */
function forgetReviews() {
  localStorage.removeItem("naname.reviews");
  return new Promise((resolve) =>
    indexedDB.deleteDatabase("naname-tables").addEventListener("success", () => resolve(true)),
  );
}

for (const [variant, moves] of Object.entries(GAMES) as [Variant, string][]) {
  test(variant, async ({ page }) => {
    // From the start of the navigation, so loading the page and the engine counts.
    const first: number[] = [];
    const whole: number[] = [];
    while (whole.length < RUNS) {
      // Forget the kept review and the endgame tables, so that every run is a first one.
      await page.goto("/en/review");
      await page.evaluate(forgetReviews);
      await page.goto(`/en/review?${new URLSearchParams({ variant, moves })}`, {
        waitUntil: "commit",
      });
      first.push((await whenShown(page, ".graph polyline")) / 1000);
      whole.push((await whenShown(page, "[data-finished='true']")) / 1000);
    }
    const marks = await page.locator(".move-list .badge").count();
    console.log(
      `${variant}: review of ${moves.split(" ").length} plies, ${marks} marked: first verdict ${spread(first)} s, all ${spread(whole)} s`,
    );

    // The site's own worker, with nothing else on the page.
    const script = page.workers()[0]!.url();
    await visit(page, "/en/review");
    await page.evaluate(readFileSync("node_modules/comlink/dist/umd/comlink.js", "utf8"));
    const line = {
      variant,
      fen: rules.layout(variant).start,
      moves: moves.split(" ").slice(0, 12),
    };
    const search = async ({ script, line, nodes }: typeof task) => {
      const worker = new Worker(script, { type: "module" });
      const engine = (window as unknown as { Comlink: typeof Comlink }).Comlink.wrap<Calls>(worker);
      // Warm up: the browser optimises WebAssembly only after it has run for a while.
      await engine.searchNodes(line, nodes / 4);
      const started = performance.now();
      const searched = await engine.searchNodes(line, nodes);
      worker.terminate();
      return searched / (performance.now() - started) / 1000;
    };
    const task = { script, line, nodes: NODES };
    const speed = await measure(() => page.evaluate(search, task));
    const native = await measure(() => Promise.resolve(nativeSpeed(variant, line.moves)));
    console.log(`${variant}: ${speed} million nodes a second, and natively ${native}`);
  });
}
