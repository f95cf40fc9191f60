import type { Page } from "@playwright/test";
import { expectPlies, rules, shortGame, tap, typeMove } from "./support/board";
import { historyOf } from "./support/history";
import { openSetup } from "./support/home";
import { layoutShifts } from "./support/layout-shifts";
import { button, expect, expectAccessible, ready, test, visit } from "./support/test";

test.use({ viewport: { width: 375, height: 548 }, newcomer: true });

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const warning = (page: Page) => page.getByRole("switch", { name: /^Warn me/ });

async function store(page: Page, entries: Record<string, string>) {
  await page.goto("/licenses.txt");
  await page.evaluate((all) => void Object.assign(localStorage, all), entries);
}

/** Opens an unaided game against level 2, in which `moves` have been played. */
async function resume(page: Page, variant: string, side: string, moves: string[]) {
  const { fen } = rules.position(variant, rules.layout(variant).start);
  const computer = { side, level: 2, seed: 1 };
  const data = { variant, fen, moves, computer, aided: false, started: 1, updated: 1 };
  await store(page, { "naname.game.a": JSON.stringify({ v: 3, data }) });
  await visit(page, "/en/play?game=a");
}

function isAided(page: Page) {
  return page.evaluate(() => JSON.parse(localStorage["naname.game.a"]).data.aided);
}

test("a win counts once and leads up, whatever becomes of the game", async ({ page }) => {
  const { routes, ending } = shortGame("english");
  const moves = routes.map((route) => route.full);
  await resume(page, "english", ending!.winner!, moves.slice(0, -1));
  await typeMove(page, moves.at(-1)!);
  await expect(page.locator(".next-step")).toContainText("ready for Kero");
  await page.reload();
  await expect(link(page, "Play Kero, level 3")).toHaveAttribute("href", /level=3/);
  await button(page, "More").click();
  await button(page, "Undo").click();
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  await expect(page.locator(".result")).toContainText("You lost");

  await visit(page, "/en/");
  await button(page, "Delete this game").click();
  await button(page, "Delete").click();
  await visit(page, "/en/");
  await openSetup(page);
  await expect(page.getByRole("radio", { name: /level 2/ })).toHaveAccessibleDescription(
    /Won 1, drawn 0, lost 0/,
  );
  await button(page, "Close").click();
  await expect(link(page, /^Next: Play Kero, level 3/)).toBeInViewport({ ratio: 1 });
  await expect(link(page, /^Today’s practice/)).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Menu", { exact: true }).click();
  await link(page, /^Progress/).click();
  await expect(page.locator(".progress-strength")).toContainText(/Early estimate.*from one game/);
});

test("a loss is reviewed unasked, and leads to its lesson without moving a button", async ({
  page,
}) => {
  // 19-23 gives a man away.
  await resume(page, "english", "black", [
    "11-15",
    "24-20",
    "15-19",
    "23x16",
    "12x19",
    "27-24",
    "9-13",
    "24x15",
    "10x19",
    "22-18",
    "19-23",
    "26x19",
  ]);
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/BackgroundReview*", (route) => held.then(() => route.continue()));
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  const step = page.locator(".controls .button-primary");
  await expect(step).toBeDisabled();
  const places = () =>
    page
      .locator("main .button")
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  const before = await places();
  release();
  await expect(step).toHaveText("Take the lesson");
  await expect(step).toBeInViewport({ ratio: 1 });
  expect(await places()).toEqual(before);

  await visit(page, "/en/progress");
  await expect(link(page, /^Next: Take the lesson/)).toBeVisible();
  await link(page, /^Retry/)
    .first()
    .click();
  await expect(page.locator(".puzzle[data-stage=solving]")).toBeVisible();
});

test("a newcomer is warned in view, and only heeding the warning is help", async ({ page }) => {
  const opening = ["32-28", "18-23"];
  await resume(page, "international", "white", opening);
  await expect(warning(page)).toBeChecked();
  await expect(warning(page)).toBeInViewport({ ratio: 1 });
  await tap(page, "37", "32");
  await expect(button(page, "Take it back")).toBeInViewport({ ratio: 0.95 });
  await button(page, "Play it anyway").click();
  await expectPlies(page, 4);
  expect(await isAided(page)).toBe(false);

  await resume(page, "international", "white", opening);
  await tap(page, "37", "32");
  await button(page, "Take it back").waitFor();
  await page.reload();
  await ready(page);
  await warning(page).uncheck();
  await tap(page, "38", "32");
  await expectPlies(page, 4);
  expect(await isAided(page)).toBe(true);

  await resume(page, "international", "white", opening);
  await expect(warning(page)).not.toBeChecked();
  await button(page, "Hint").click();
  expect(await isAided(page)).toBe(true);
});

test("a long history is shown accessibly, and ends the newcomer's warning", async ({ page }) => {
  await store(page, historyOf("russian", 30, 40));
  for (const path of ["/ja/", "/en/progress"]) {
    await visit(page, path);
    expect(await layoutShifts(page)).toEqual([]);
  }
  await expect(page.getByRole("img", { name: /^Level over 24 games: from/ })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Accuracy over 30 games: from 50%/ })).toBeVisible();
  await expect(page.locator(".progress-mistakes h3").first()).toContainText("Shots");
  await page.getByText("Show as a table").first().click();
  await expectAccessible(page);
  expect((await page.locator(".site-header").boundingBox())!.height).toBe(48);
  await page.setViewportSize({ width: 320, height: 548 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await visit(page, "/en/play?variant=russian");
  await expect(warning(page)).not.toBeChecked();
});
