// What a first visit costs. Its times are in the benchmarks.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import { expectPlies, tap } from "./support/board";
import { layoutShifts } from "./support/layout-shifts";
import { startThrottledProxy } from "./support/throttled-proxy";
import { button, expect, ready, test, visit } from "./support/test";

test.use({ viewport: { width: 360, height: 640 }, newcomer: true });

test("a first visit needs at most 325 kB, the engine included", async ({ page, baseURL }) => {
  const proxy = await startThrottledProxy(baseURL!, { bitsPerSecond: 1e9, roundTripMs: 0 });
  await visit(page, `${proxy.url}/ja/`);
  // On a busy machine the network can fall idle before the worker asks for the engine.
  const engine = page.waitForEvent("requestfinished", (it) => it.url().includes("engine_bg"));
  await button(page, "対局を始める").click();
  await engine;
  await page.waitForURL(/play/);
  await page.waitForLoadState("networkidle");
  const bytes = proxy.bytes();
  await tap(page, "11", "15");
  await expectPlies(page, 2);
  proxy.stop();
  expect(bytes).toBeGreaterThan(200_000);
  expect(bytes).toBeLessThanOrEqual(325_000);
});

test("pages and workers each have a content security policy", async ({ page }) => {
  const policy = async (path: string) =>
    (await page.request.get(path)).headers()["content-security-policy"];
  expect(await policy("/en/")).toContain("frame-ancestors 'none'");
  expect(await policy("/sw.js")).toBe("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
});

for (const [language, viewport] of [
  ["ja", { width: 360, height: 640 }],
  ["en", { width: 1280, height: 800 }],
] as const) {
  test(`nothing moves when scripts take over the ${language} pages`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.route("**/rules_bg*", async (route) => {
      // The static page must have been drawn, or there would be nothing to move.
      await page.waitForFunction(() => performance.getEntriesByType("paint").length > 0);
      await route.continue();
    });
    for (const [name, arrival] of [
      ["", "main"],
      ["play", "[data-square]"],
      ["guide", "main"],
      ["guide/course", "main"],
      ["puzzles", "[role=grid]"],
      ["daily", "[role=grid]"],
      ["run", ".puzzle-score"],
      ["endgames", "main"],
      ["progress", "main"],
      ["analysis", "[role=grid]"],
    ]) {
      await page.goto(`/${language}/${name}`);
      await ready(page);
      await page.locator(arrival!).first().waitFor();
      expect.soft(await layoutShifts(page), name).toEqual([]);
    }
  });
}

test("a browser that is too old is told so, and not to check its connection", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Array.prototype, "toSorted"));
  await page.goto("/en/");
  await expect(page.getByRole("alert")).toContainText("This browser is too old");
});

test("nothing moves when a page's HTML arrives in two parts", async ({ page, baseURL }) => {
  const host = createServer((request, response) => {
    void (async () => {
      const real = await fetch(`${baseURL}${request.url}`);
      const body = Buffer.from(await real.arrayBuffer());
      const cut = request.url === "/ja/play" ? body.indexOf("<button") : 0;
      response.setHeader("content-type", real.headers.get("content-type") ?? "text/plain");
      response.write(body.subarray(0, cut));
      // Long enough for the browser to draw the first part, if it were allowed to.
      if (cut > 0) await setTimeout(1500);
      response.end(body.subarray(cut));
    })();
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  await visit(page, `http://127.0.0.1:${(host.address() as AddressInfo).port}/ja/play`);
  expect(await layoutShifts(page)).toEqual([]);
  await page.close();
  host.close();
});
