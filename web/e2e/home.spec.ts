import type { Page } from "@playwright/test";
import { drag, expectPlies, moveList, square, tap } from "./support/board";
import { choose, openSetup } from "./support/home";
import { layoutShifts } from "./support/layout-shifts";
import { test } from "./support/online";
import { button, expect, expectAccessible, ready, visit } from "./support/test";

const agenda = (page: Page) => page.locator(".today a");

/** Runs `act` on the static page, while the script is still waiting for the rules. */
async function beforeScript(page: Page, act: () => Promise<void>) {
  let release = () => {};
  const held = new Promise<void>((done) => (release = done));
  await page.route("**/rules_bg*", (route) => held.then(() => route.continue()));
  await page.goto("/en/", { waitUntil: "domcontentloaded" });
  await act();
  await expect(page.locator("html")).not.toHaveAttribute("data-ready");
  release();
  await ready(page);
}

test.describe("a newcomer", () => {
  test.use({ newcomer: true });

  test("starts a game by moving, on a board that stays put, and can go Back", async ({ page }) => {
    await visit(page, "/en/");
    const box = await page.locator(".board").boundingBox();
    let loads = 0;
    page.on("load", () => (loads += 1));
    await drag(page, "11", "15");
    await expectPlies(page, 2);
    await expect(moveList(page).first()).toHaveText("11-15");
    await expect(page).toHaveURL(/\/en\/play\?game=\w+$/);
    await expect(page).toHaveTitle("Play · Naname");
    expect(await page.locator(".board").boundingBox()).toEqual(box);
    expect(loads).toBe(0);

    await page.goBack();
    await expect(agenda(page).first()).toContainText("Continue your game");
    await expect(square(page, "11")).toHaveAttribute("data-piece");
    await page.goForward();
    await expectPlies(page, 2);
    await page.reload();
    await expectPlies(page, 2);
    await page.goBack();
    await expect(page.locator(".game-list li")).toHaveCount(1);
  });
});

test("a first move by keyboard keeps the focus, and starts the clock of two people", async ({
  page,
}) => {
  await visit(page, "/ja/?mode=device&variant=russian&clock=5+3");
  await square(page, "c3").press("Enter");
  await square(page, "d4").press("Enter");
  await expect(moveList(page)).toHaveText(["c3-d4"]);
  await expect(square(page, "d4")).toBeFocused();
  await expect(page.getByRole("timer").last()).toHaveText("5:03");
  await expect(page.locator(".clock-running")).toHaveCount(1);
});

test("a first move survives the loss of the game's script", async ({ page }) => {
  await visit(page, "/en/");
  let isLost = true;
  page.on("request", (request) => (isLost &&= !request.isNavigationRequest()));
  await page.route("**/assets/page-*.js", (route) => (isLost ? route.abort() : route.continue()));
  const reloaded = page.waitForEvent("load");
  await tap(page, "11", "15");
  await reloaded;
  await expectPlies(page, 2);
  await expect(moveList(page).first()).toHaveText("11-15");
});

test("a first move survives a change of the choices while the game's script loads", async ({
  page,
}) => {
  await visit(page, "/en/");
  let release = () => {};
  const held = new Promise<void>((done) => (release = done));
  await page.route("**/assets/page-*.js", (route) => held.then(() => route.continue()));
  await tap(page, "11", "15");
  await choose(page, /big 10×10/);
  release();
  await expectPlies(page, 2);
  await expect(moveList(page).first()).toHaveText("11-15");
});

for (const [query, sentence, squares, plies] of [
  ["side=second", "Mochi goes first", ["22"], 1],
  ["side=random", "Move to go first", ["11", "15"], 2],
  ["mode=device&ballot=3", "a random opening", ["11"], 3],
  ["mode=device&fen=W:W22,30:B1,18", "from this position", ["22", "15"], 1],
] as const) {
  test(`the board starts a game with ${query}`, async ({ page }) => {
    await visit(page, `/en/?${query}`);
    await expect(page.locator(".layout-sentence")).toContainText(sentence);
    await tap(page, ...squares);
    await expectPlies(page, plies);
  });
}

test("online, a tap on the board sends no invitation, and leads to the button", async ({
  page,
}) => {
  await visit(page, "/en/?mode=online");
  await tap(page, "11");
  await expect(button(page, "Invite a friend")).toBeFocused();
  await expect(page).toHaveURL("/en/?mode=online");
});

test("one line sums up the choices, which a phone shows as a bottom sheet", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 548 });
  await visit(page, "/en/");
  const setup = await openSetup(page);
  const sheet = (await page.getByRole("dialog").boundingBox())!;
  expect([sheet.x, sheet.width, sheet.y + sheet.height]).toEqual([0, 375, 548]);
  await expect(button(setup, "Play")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await choose(page, /level 10/, "10 s", /big 10×10/, /Second/, /^5\+3/);
  await page.keyboard.press("Escape");
  await expect(page.locator(".home-summary")).toBeFocused();
  await expect(page.locator(".home-summary")).toContainText(
    "Ryu, level 10 International draughts · You go second · 5+3 · 10 s",
  );
  const started = page.waitForRequest(/\/play\?/);
  await button(page, "Play").click();
  expect(new URL((await started).url()).search).toBe(
    "?mode=computer&variant=international&side=second&level=10&clock=5%2B3&think=10",
  );
});

test("a tap on the choices before the script arrives is not lost", async ({ page }) => {
  await beforeScript(page, () => page.locator(".home-summary").click());
  await expect(page.locator(".setup")).toBeVisible();
  await expect(page).toHaveURL("/en/");
});

test("the main button works before the script arrives", async ({ page }) => {
  await beforeScript(page, () => button(page, "Play").click());
  await expectPlies(page, 0);
});

test("a returning player sees their own moves first, and news moves nothing", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await visit(page, "/en/play?mode=device");
  await tap(page, "11", "15");
  const games = [];
  for (const name of ["Anna", "Boris"]) {
    const created = await page.request.post("/api/games", { data: { side: "white" } });
    const { id, token } = await created.json();
    const joined = await page.request.post(`/api/games/${id}/join`, { data: { name } });
    games.push({ id, token: (await joined.json()).token });
    await visit(page, `/g/${id}#seat=${token}`);
    await expectPlies(page, 0);
  }
  await visit(page, "/en/");
  const rest = [/Continue your game/, /^Next: Play/, /^Today’s puzzle/, /^Today’s practice/];
  await expect(agenda(page)).toHaveText([/opponent’s.*Anna/, /opponent’s.*Boris/, ...rest]);
  await expect(page.locator(".header-badge a")).toHaveCount(0);

  const { id, token } = games[1]!;
  const moved = await page.request.post(`/api/games/${id}/moves`, {
    data: { ply: 0, move: "11-15" },
    headers: { Authorization: `Bearer ${token}` },
  });
  expect(moved.ok()).toBe(true);
  await expect(agenda(page)).toHaveText([/Your move.*Boris/, /opponent’s.*Anna/, ...rest]);
  await expect(agenda(page).last()).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Play")).toBeInViewport({ ratio: 1 });
  expect((await layoutShifts(page)).flatMap((shift) => shift.moved)).toEqual([]);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Your move in 1 online game" }).click();
  await expect(page).toHaveURL(`/g/${id}`);
  await expectPlies(page, 1);
  await expect(page.locator(".header-badge a")).toHaveCount(0);
});
