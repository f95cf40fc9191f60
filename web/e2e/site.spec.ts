import { expectPlies, tap } from "./support/board";
import { choose } from "./support/home";
import { button, expect, ready, test, visit } from "./support/test";

test.describe("a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("gets Japanese, and can change language in mid-game for good", async ({ page }) => {
    await visit(page, "/");
    await button(page, "対局を始める").click();
    await tap(page, "11", "15");
    await expectPlies(page, 2);
    await page.getByRole("link", { name: "English" }).click();
    await expect(page.locator(".status")).toContainText("Your move.");
    await expectPlies(page, 2);
    await visit(page, "/");
    await expect(page).toHaveURL("/en/");
  });

  test("stays in English when it invites a friend from an English page", async ({ page }) => {
    await visit(page, "/en/?mode=online");
    await button(page, "Invite a friend").click();
    await expect(page).toHaveURL(/\/g\//);
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("a bad address names its fault, and stores nothing", async ({ page }) => {
  for (const [path, cause] of [
    ["/en/play?variant=turkish", "“turkish” is not a value of “variant”"],
    ["/en/play?level=11", "“11” is not a value of “level”"],
    ["/en/?variant=russian&fen=W:Wa1", "no list of Black’s pieces"],
    ["/en/play?fen=B:W21,21:B1", "lists square 21 twice"],
    ["/en/play?fen=B:W21:B51", "“51”, which is not a square"],
    ["/ja/play?variant=russian&fen=W:Wa2:Bb8", "a2 は薄い色のマスです"],
    ["/en/play?game=nothing", "not on this device"],
    ["/en/nowhere", "no page at this address"],
  ] as const) {
    await visit(page, path);
    await expect(page.locator(".error-page")).toContainText(cause);
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a phone says that a new game will start from the position brought to it", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, "/en/?variant=english&fen=W:WK22,30:BK1,14");
  const note = page.getByText("The game will start from this position.");
  await expect(note).toBeInViewport();
  await choose(page, /Russian/);
  await expect(note).toBeHidden();
});

test("a form sent before its script arrived can still choose to play online", async ({ page }) => {
  await page.goto("/en/play?mode=online&variant=russian&side=first&level=3");
  await expect(button(page, "Invite a friend")).toBeVisible();
  await expect(page.locator(".home-summary")).toContainText("Russian");
});

test("settings last", async ({ page }) => {
  await visit(page, "/en/");
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByRole("switch", { name: "Sounds" }).uncheck();

  await page.goto("/ja/");
  await ready(page);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(20, 26, 48)");
  await button(page, "設定").click();
  await expect(page.getByRole("switch", { name: "効果音" })).not.toBeChecked();
});
