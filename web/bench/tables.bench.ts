// Prints how long the tables' worker takes, and sets no limit on it.
import { readFileSync } from "node:fs";
import { test } from "@playwright/test";
import type * as Comlink from "comlink";
import { visit } from "../e2e/support/test";
import type { Variant } from "../src/model/rules";
import type { Calls } from "../src/model/tables/worker";

const RUNS = 3;

/**
 * Men can be crowned, so an ending of men needs every table with that many pieces a side, and is
 * the slowest to build.
 */
const MEN_ONLY = {
  "two against one": "W:W21,22:B1",
  "three against one": "W:W21,22,23:B1",
  "two against two": "W:W21,22:B1,2",
};

const ENDINGS: [Variant, Record<string, string>][] = [
  ["english", { ...MEN_ONLY, "three kings against two": "W:WK21,K22,K23:BK1,K2" }],
  ["russian", MEN_ONLY],
  ["international", MEN_ONLY],
];

/** From starting a new worker until it has the files. It runs in the page. */
async function fetchFiles(task: { script: string; variant: Variant; fen: string; cold: boolean }) {
  if (task.cold) {
    const deleting = indexedDB.deleteDatabase("naname-tables");
    await new Promise((done) => deleting.addEventListener("success", done));
  }
  const started = performance.now();
  const worker = new Worker(task.script, { type: "module" });
  const calls = (window as unknown as { Comlink: typeof Comlink }).Comlink.wrap<Calls>(worker);
  const files = await calls.files(task.variant, task.fen);
  const seconds = (performance.now() - started) / 1000;
  worker.terminate();
  return { seconds, bytes: files.reduce((sum, file) => sum + file.length, 0) };
}

for (const [variant, endings] of ENDINGS) {
  test(`tables of ${variant}`, async ({ page }) => {
    const spawned = page.waitForEvent("worker");
    await visit(page, "/en/endgames?drill=the-move");
    const script = (await spawned).url();
    await visit(page, "/en/endgames");
    await page.evaluate(readFileSync("node_modules/comlink/dist/umd/comlink.js", "utf8"));

    for (const [name, fen] of Object.entries(endings)) {
      const median = async (cold: boolean) => {
        const runs = [];
        while (runs.length < RUNS) {
          runs.push(await page.evaluate(fetchFiles, { script, variant, fen, cold }));
        }
        return runs.toSorted((a, b) => a.seconds - b.seconds)[RUNS >> 1]!;
      };
      const [built, cached] = [await median(true), await median(false)];
      console.log(
        `${variant}, ${name}: built in ${built.seconds.toFixed(2)} s,`,
        `read in ${cached.seconds.toFixed(2)} s, ${Math.round(built.bytes / 1000)} kB`,
      );
    }
  });
}
