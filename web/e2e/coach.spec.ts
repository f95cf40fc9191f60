import type { Page } from "@playwright/test";
import { expectPlies, moveList, rules, square, tap } from "./support/board";
import { button, expect, expectAccessible, test, visit } from "./support/test";

/** After 32-28 18-23, the move 37-32 allows a three-for-four. */
const OPENING = ["32-28", "18-23"];

async function playFrom(page: Page, moves: string[], language = "en") {
  const variant = "international";
  const { after: fen } = rules.replay(variant, rules.layout(variant).start, moves).routes.at(-1)!;
  await visit(page, `/${language}/play?${new URLSearchParams({ variant, fen, level: "1" })}`);
}

const status = (page: Page) => page.locator(".status");
const coach = (page: Page) => page.getByRole("switch", { name: "Warn me before I lose material" });

test("the coach holds back a move that loses material, and shows why", async ({ page }) => {
  await playFrom(page, OPENING);
  await coach(page).check();
  await tap(page, "37", "32");
  await expect(status(page)).toHaveText(
    "Careful! This allows a shot: they give three and take four.",
  );
  await expect(square(page, "32")).toHaveAccessibleName(/White/);
  await expectAccessible(page);

  await button(page, "Show me").click();
  await expect(square(page, "29")).toHaveAccessibleName(/Black/);
  await expectPlies(page, 0);
  await button(page, "Take it back").click();
  await expect(square(page, "37")).toHaveAccessibleName(/White/);
  await expect(square(page, "23")).toHaveAccessibleName(/Black/);

  await tap(page, "38", "32");
  await expectPlies(page, 2);
  await page.reload();
  await expect(coach(page)).toBeChecked();
});

test("the player may overrule the coach", async ({ page }) => {
  await playFrom(page, OPENING);
  await coach(page).check();
  await tap(page, "37", "32");
  await button(page, "Play it anyway").click();
  await expectPlies(page, 2);
  await expect(moveList(page).first()).toHaveText("37-32");
});

test("the coach is silent for a player who has switched it off", async ({ page }) => {
  await playFrom(page, OPENING);
  await tap(page, "37", "32");
  await expectPlies(page, 2);
});

test("a hint gives the idea, then the piece, then the move", async ({ page }) => {
  await playFrom(page, [...OPENING, "37-32"], "ja");
  await tap(page, "20", "30");
  await expect(page.locator(".refusal")).toContainText("斜め前に1マス");
  await button(page, "ヒント").click();
  expect(await page.locator(".refusal").count()).toBe(0);
  await expect(status(page)).toContainText(
    "ショットがあります。3個を取らせて4個を取る手順を探しましょう。",
  );
  // The four pieces that the shot wins.
  await expect(page.locator(".marked")).toHaveCount(4);
  await expect(page.locator(".arrow")).toHaveCount(0);
  await expect(page.getByRole("link", { name: "レッスン：ショット" })).toHaveAttribute(
    "href",
    /lessons\?variant=international&topic=shot/,
  );
  await button(page, "どの駒？").click();
  await expect(status(page)).toContainText("ショットは 23 の駒から。");
  await expect(page.locator(".marked")).toHaveCount(1);
  await button(page, "どの手？").click();
  await expect(status(page)).toContainText("23-29 と指しましょう。これで3個を取らせて4個を取る");
  await expect(page.locator(".arrow")).toHaveCount(1);

  await tap(page, "23", "29");
  await expectPlies(page, 2);
  await expect(page.locator(".marked, .arrow")).toHaveCount(0);
  await expect(button(page, "ヒント")).toBeVisible();
});
