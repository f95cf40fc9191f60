// The learned evaluation reaches the browser in the background, and nothing depends on it.
import { readFileSync } from "node:fs";
import type { BrowserContext, Page } from "@playwright/test";
import { expectPlies, typeMove } from "./support/board";
import { expect, test, visit } from "./support/test";

function watchWeights(context: BrowserContext, page: Page) {
  const seen = { fetched: [] as string[], warnings: [] as string[] };
  context.on("response", (response) => {
    const file = /assets\/([a-z]+)-.*\.weights/.exec(response.url())?.[1];
    if (file) seen.fetched.push(`${response.status()} ${file}`);
  });
  page.on("console", (message) => {
    if (message.type() === "warning") seen.warnings.push(message.text());
  });
  return seen;
}

test("only the weights of the variant played are fetched, once", async ({ context, page }) => {
  const seen = watchWeights(context, page);
  await visit(page, "/en/");
  await visit(page, "/en/play?variant=russian&level=8");
  await typeMove(page, "c3-d4");
  await expectPlies(page, 2);
  expect(seen).toEqual({ fetched: ["200 russian"], warnings: [] });
});

test("a low level does not wait for the weights, and a high one does", async ({
  context,
  page,
}) => {
  const held: (() => Promise<void>)[] = [];
  await context.route("**/*.weights", (route) => void held.push(() => route.continue()));
  await visit(page, "/en/play?level=5");
  await typeMove(page, "11-15");
  await expectPlies(page, 2);
  await expect.poll(() => held.length).toBe(1);

  await visit(page, "/en/play?level=6");
  await typeMove(page, "11-15");
  await expect.poll(() => held.length).toBe(2);
  // Longer than the pause before an answer.
  await page.waitForTimeout(1500);
  await expectPlies(page, 1);
  await held[1]!();
  await expectPlies(page, 2);
});

test("damaged weights are refused by name, and the game goes on", async ({ context, page }) => {
  const seen = watchWeights(context, page);
  const body = readFileSync("../crates/engine/weights/english.weights").subarray(0, 1000);
  await context.route("**/*.weights", (route) => route.fulfill({ body }));
  await visit(page, "/en/play?level=8");
  await typeMove(page, "11-15");
  await expectPlies(page, 2);
  await expect.poll(() => seen.warnings[0]).toMatch(/english-.*\.weights.*damaged/);
  await expect(page.locator(".game")).toContainText("playing below its level");
});
