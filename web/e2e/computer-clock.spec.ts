// The clock against the computer. The page's time is faked, and its worker's is real.
import { readFileSync } from "node:fs";
import type { BrowserContext, Page } from "@playwright/test";
import { expectPlies, shownPosition, typeMove } from "./support/board";
import { button, expect, expectAccessible, ready, test, visit } from "./support/test";

const clockOf = (page: Page, color: string) =>
  page.getByRole("group", { name: color }).getByRole("timer");
const mine = (page: Page) => clockOf(page, "Black");
const its = (page: Page) => clockOf(page, "White");

const storedGame = (page: Page) =>
  page.evaluate(() => {
    const id = new URLSearchParams(location.search).get("game");
    return JSON.parse(localStorage.getItem(`naname.game.${id}`)!).data;
  });

async function playAny(page: Page, plies: number) {
  await typeMove(page, (await shownPosition(page, "english")).routes[0]!.full);
  await expectPlies(page, plies);
}

async function setHidden(page: Page, hidden: boolean) {
  await page.evaluate((value) => {
    if (value) Object.defineProperty(document, "hidden", { value, configurable: true });
    else Reflect.deleteProperty(document, "hidden");
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Holds the weights back, until the function that it returns is called. */
async function holdWeights(context: BrowserContext) {
  let release!: () => void;
  const released = new Promise<void>((done) => (release = done));
  await context.route("**/*.weights", (route) => released.then(() => route.continue()));
  return release;
}

test.beforeEach(({ context }) => context.clock.install());

test("the player's flag falls, in the result, the record and the PDN", async ({ page }) => {
  await visit(page, "/en/play?level=2&clock=7+4");
  await page.clock.fastForward("10:00");
  await expect(mine(page), "it waits for the first move").toHaveText("7:00");
  await playAny(page, 2);
  await expect(its(page)).toHaveText(/^7:0[0-4]$/);
  await playAny(page, 4);
  await page.clock.fastForward("07:10");
  await expect(page.locator(".result")).toHaveAttribute("data-reason", "time");
  await page.reload();
  await expect(page.locator(".result h2")).toHaveText("You lost");
  await expect(mine(page)).toHaveText("0:00.0");
  await expect(page.locator(".controls a[href^='/en/play?']")).toHaveAttribute("href", /7%2B4/);
  const results = await page.evaluate(() => localStorage.getItem("naname.results.english"));
  expect(JSON.parse(results!).data).toMatchObject([{ level: 2, outcome: "lost", aided: false }]);

  await button(page, "Save or share").click();
  const download = page.waitForEvent("download");
  await button(page, "Save PDN").click();
  const pdn = readFileSync(await (await download).path(), "utf8");
  expect(pdn).toContain('[White "Computer, level 2"]');
  expect(pdn).toContain('[TimeControl "420+4"]');
  expect(pdn).toContain('[Termination "time"]');
  expect(pdn).toContain('[Result "0-1"]');
  expect(pdn.match(/%clk/g)).toHaveLength(4);
});

test("a reload, a hidden tab and a pause cost no time, and undo gives it back", async ({
  page,
}) => {
  await visit(page, "/en/play?level=1&clock=5+0");
  await playAny(page, 2);
  await page.clock.fastForward("01:00");
  await setHidden(page, true);
  await page.clock.fastForward("10:00");
  await setHidden(page, false);
  await expect(mine(page)).toHaveText(/^3:[345]\d$/);
  await page.clock.fastForward("01:00");
  await page.reload();
  await expect(mine(page)).toHaveText(/^2:[345]\d$/);
  await button(page, "Pause").click();
  await page.clock.fastForward("10:00");
  await expect(page.locator(".status")).toHaveText("The clock is paused.");
  await expectAccessible(page);
  await playAny(page, 4);
  await expect(mine(page)).toHaveText(/^2:\d\d$/);
  await button(page, "Undo").click();
  await expect(mine(page)).toHaveText(/^4:[45]\d$/);
  expect((await storedGame(page)).clock.spent).toHaveLength(2);
});

test("only the tab that is played in runs the clock and the computer", async ({
  page,
  context,
}) => {
  await visit(page, "/en/play?level=1&clock=5+0");
  await playAny(page, 2);
  const other = await context.newPage();
  await visit(other, page.url());
  await playAny(other, 4);
  await expectPlies(page, 4);
  await expect(page.locator(".clock-running")).toHaveCount(0);
  await expect(other.locator(".clock-running")).toHaveCount(1);
  await other.close();
  await playAny(page, 6);
  await expect(page.locator(".clock-running")).toHaveCount(1);
});

test("the computer's clock stands still while its weights download", async ({ page, context }) => {
  const release = await holdWeights(context);
  await visit(page, "/en/play?level=7&clock=1+0");
  await playAny(page, 1);
  await page.clock.fastForward("05:00");
  await expect(its(page)).toHaveText("1:00");
  await expect(page.locator(".clock-running")).toHaveCount(0);
  release();
  await expectPlies(page, 2);
  await expect(its(page)).toHaveText(/^(0:5\d|1:00)$/);
});

test("the player's clock stands still while a hint or the coach's check is awaited", async ({
  page,
  context,
}) => {
  const release = await holdWeights(context);
  // The sides are too far apart for any move to earn a warning.
  await visit(page, "/en/play?level=1&clock=5+0&fen=B:W29-32:B1-4");
  await typeMove(page, "1-6");
  await expectPlies(page, 2);
  await page.clock.fastForward("01:00");
  await button(page, "Hint").click();
  await page.clock.fastForward("10:00");
  await expect(mine(page)).toHaveText(/^3:[345]\d$/);

  await page.reload();
  await ready(page);
  await page.clock.fastForward("01:00");
  await page.getByRole("switch", { name: /Warn me/ }).check();
  await typeMove(page, "2-7");
  await page.clock.fastForward("10:00");
  await expect(page.locator(".clock-running")).toHaveCount(0);
  release();
  await expectPlies(page, 4);
  await expect(mine(page), "the time before each wait is kept").toHaveText(/^2:\d\d$/);
});

test("a device that stalls cannot make the computer lose on time", async ({ page }) => {
  await visit(page, "/en/play?level=10&clock=30+0");
  await playAny(page, 1);
  await expect(its(page)).toHaveClass(/clock-running/);
  await page.clock.fastForward("01:00:00");
  await expect(its(page)).toHaveText("10:00");
  await expect(page.locator(".result")).toHaveCount(0);
});

test("the top level plays within a clock of seconds", async ({ page }) => {
  await visit(page, "/en/play?level=10&clock=0.2+0&side=second");
  await expectPlies(page, 1);
  expect(await page.evaluate(() => location.search)).toContain("clock=0.2%2B0");
  await expect(clockOf(page, "Black")).toHaveText(/^0:\d\d/);
  await expect(clockOf(page, "White")).toHaveText("0:12");
});

test("the top level's thinking time is kept, and an undo does not wait for it", async ({
  page,
}) => {
  // Outside the opening book, from which it would answer at once.
  await visit(page, "/en/play?level=10&think=60&fen=B:W21-31:B2-12");
  await playAny(page, 1);
  await page.reload();
  await ready(page);
  expect((await storedGame(page)).computer.think).toBe(60);
  // With its usual second, it would have moved by now.
  await page.waitForTimeout(2500);
  await expectPlies(page, 1);
  await button(page, "Undo").click();
  await button(page, "Hint").click();
  await expect(button(page, "Next hint")).toBeVisible();
});

test("a clock or a thinking time that cannot be read gets a message", async ({ page }) => {
  await visit(page, "/en/play?clock=blitz");
  await expect(page.locator("main")).toContainText("The clock “blitz” cannot be used");
  await visit(page, "/ja/play?mode=device&clock=2000+0");
  await expect(page.locator("main")).toContainText("持ち時間「2000+0」は使えません");
  await visit(page, "/en/play?level=10&think=600");
  await expect(page.locator("main")).toContainText("seconds from 0.1 to 60");
});
