// The engine's weights download in the background, and no weaker evaluation is used while they are
// missing.
import { readFileSync } from "node:fs";
import type { BrowserContext, Page } from "@playwright/test";
import { expectPlies, shortGame, tap, typeMove } from "./support/board";
import { button, expect, expectAccessible, test, visit } from "./support/test";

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
  await expect(notice(page)).toContainText("still downloading");
  await expectPlies(page, 1);
  await held[1]!();
  await expectPlies(page, 2);
});

const notice = (page: Page) => page.locator(".engine-notice");
const status = (page: Page) => page.locator(".status");

function blockWeights(context: BrowserContext) {
  return context.route("**/*.weights", (route) => route.abort());
}

/** Stops the page's timers, so that it does not try again by itself meanwhile. */
async function stopTime(page: Page) {
  await page.clock.pauseAt(Date.now() + 3_600_000);
}

test("a high level never moves without its weights, and goes on by itself", async ({
  context,
  page,
}) => {
  await blockWeights(context);
  await visit(page, "/en/play?level=8");
  await expect(notice(page), "said before the first move").toContainText("could not be downloaded");
  await typeMove(page, "11-15");
  await expect(status(page)).toHaveText("The computer cannot move now.");
  await expectAccessible(page);
  await page.reload();
  await expect(notice(page)).toHaveAttribute("data-cause", "weights");
  await expectPlies(page, 1);
  await context.unrouteAll();
  await expectPlies(page, 2);
  await expect(notice(page)).toHaveCount(0);
});

test("damaged weights are refused, and a level that needs none is offered", async ({
  context,
  page,
}) => {
  const body = readFileSync("../crates/engine/weights/english.weights").subarray(0, 1000);
  await context.route("**/*.weights", (route) => route.fulfill({ body }));
  await visit(page, "/en/play?level=8");
  await typeMove(page, "11-15");
  await expect(notice(page)).toContainText("arrived damaged");
  await expectPlies(page, 1);
  await button(page, "Play on against Poko, level 5").click();
  await expectPlies(page, 2);
  await expect(notice(page)).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole("group", { name: "White" })).toContainText("level 5");
});

test("hints, warnings and draw offers wait for the weights, and the game goes on", async ({
  context,
  page,
}) => {
  await page.clock.install();
  await blockWeights(context);
  await visit(page, "/en/play?level=1");
  await button(page, "Offer draw").click();
  await expect(status(page)).toHaveText("The computer cannot answer your offer now.");
  await page.getByRole("switch", { name: "Warn me before I lose material" }).check();
  await typeMove(page, "9-13");
  await expect(status(page)).toHaveText("This move cannot be checked now.");
  await expectPlies(page, 0);
  await button(page, "Play it anyway").click();
  await expectPlies(page, 2);

  await stopTime(page);
  await button(page, "Hint").click();
  await expect(status(page)).toHaveText("A hint cannot be given now.");
  await context.unrouteAll();
  await button(page, "Try again").click();
  await expect(button(page, "Next hint")).toBeVisible();
  await expect(notice(page)).toHaveCount(0);
});

test("a review waits for the network, and then gives its usual marks", async ({
  context,
  page,
}) => {
  const moves = shortGame("english")
    .routes.slice(0, 16)
    .map((route) => route.full);
  const review = `/en/review?${new URLSearchParams({ variant: "english", moves: moves.join(" ") })}`;
  const marks = async (tab: Page) => {
    await expect(tab.locator(".review .graph")).toBeVisible();
    await expect(tab.locator(".review progress")).toHaveCount(0, { timeout: 60_000 });
    return tab.locator(".move-list button:has(.badge)").allTextContents();
  };
  await page.clock.install();
  await blockWeights(context);
  await visit(page, review);
  await expect(notice(page)).toHaveAttribute("data-cause", "weights");
  await expect(page.locator(".review progress")).toHaveJSProperty("value", 0);
  await context.setOffline(true);
  await context.unrouteAll();
  await context.setOffline(false);
  const delayed = await marks(page);
  expect(delayed).not.toEqual([]);
  const other = await context.newPage();
  await visit(other, review);
  expect(await marks(other)).toEqual(delayed);
});

test("the analysis board shows no lines without the weights", async ({ context, page }) => {
  await blockWeights(context);
  await visit(page, "/en/analysis?variant=russian");
  await expect(notice(page)).toHaveAttribute("data-cause", "weights");
  await expect(page.locator(".engine-lines li")).toHaveCount(0);
  await context.unrouteAll();
  await expect(page.locator(".engine-lines li")).toHaveCount(3, { timeout: 60_000 });
  await expect(notice(page)).toHaveCount(0);
});

test("a puzzle's refutation waits for the weights", async ({ context, page }) => {
  await blockWeights(context);
  await visit(page, "/en/puzzles?variant=english&id=1-b-uvwABCDF--abdefijo--in_wr_nw_Ak-la-1-bwx");
  await expectPlies(page, 1);
  await typeMove(page, "21-17");
  await expect(notice(page)).toHaveAttribute("data-cause", "weights");
  await context.unrouteAll();
  await expect(page.locator(".puzzle")).toHaveAttribute("data-stage", "refuted");
});

test("a diagram of the guide says why it has no answer, and then gives it", async ({
  context,
  page,
}) => {
  await blockWeights(context);
  await visit(page, "/en/guide");
  const shot = page.locator("#figure-shot");
  await tap(shot, "15", "19");
  await expect(notice(page)).toHaveAttribute("data-cause", "weights");
  await context.unrouteAll();
  await expect(shot.locator("[data-piece^=black]")).toHaveCount(11);
  await expect(notice(page)).toHaveCount(0);
});

test("tables that cannot be loaded stop a review, and the top level says so", async ({
  context,
  page,
}) => {
  const ending = { variant: "russian", fen: "W:WKa1,Kc1,Ke1:BKb8" };
  await context.route("**/tables_bg*.wasm", (route) => route.abort());
  await visit(page, `/en/play?${new URLSearchParams({ ...ending, level: "10" })}`);
  await expect(status(page)).toContainText("The endgame tables could not be loaded");
  await visit(page, `/en/review?${new URLSearchParams({ ...ending, moves: "a1-e5" })}`);
  await expect(notice(page)).toHaveAttribute("data-cause", "tables");
  await context.unrouteAll();
  await expect(page.locator(".move-list .badge")).toHaveCount(1, { timeout: 60_000 });
});
