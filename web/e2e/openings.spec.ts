// The lists of openings, a game from one, and the trainer.
import type { Page } from "@playwright/test";
import { paste, withoutEngine } from "./support/analysis";
import { expectPlies, moveList, tap, typeMove } from "./support/board";
import { button, expect, expectAccessible, test, visit } from "./support/test";

const cards = (page: Page) => page.locator(".opening-card");
const link = (page: Page, name: string | RegExp) =>
  page.locator("main").getByRole("link", { name });

test("a ballot is found, stepped through, and played from", async ({ page }) => {
  await visit(page, "/en/openings?variant=english&list=3");
  await expect(page.locator(".opening-card .hardness")).toHaveCount(156);
  await page.getByRole("searchbox").fill("octopus");
  await page.getByLabel("Hardness").selectOption("black");
  await page.reload();
  await expect(cards(page)).toHaveCount(2);
  await expect(cards(page).first()).toContainText(/ard.* for Black/);
  await link(page, "Octopus").first().click();

  await expect(page.locator(".opening-verdict")).toContainText("engine’s measure");
  await button(page, "One move forward").click();
  await page.reload();
  await expectPlies(page, 4);
  await expectAccessible(page);
  await moveList(page).first().click();
  await typeMove(page, "23-18");
  await expect(page.locator("h1")).toHaveText("Kelso Cross");
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Octopus");

  await link(page, "Play it").click();
  await expect(page.getByRole("dialog")).toContainText(
    "after 10-15 21-17 7-10, with White to move",
  );
  await page.getByRole("radio", { name: /Second/ }).check();
  await button(page.getByRole("dialog"), "Play").click();
  await expectPlies(page, 4);
  await page.reload();
  await expect(moveList(page)).toHaveText(["10-15", "21-17", "7-10", /./]);
  await expect(button(page, "Undo")).toBeDisabled();

  // The first move can be made on the home page's board, as in any game.
  await visit(page, "/en/?mode=device&variant=russian&opening=c3-d4");
  await tap(page, "b6", "a5");
  await expect(moveList(page)).toHaveText(["c3-d4", "b6-a5"]);
  await visit(page, "/en/play?opening=11-15+11-15");
  await expect(page.locator(".error-page")).toContainText("cannot be played");
});

test("the lists say when the book cannot be had, and recover", async ({ context, page }) => {
  await context.route("**/*.book", (route) => route.abort());
  await visit(page, "/en/openings?variant=international");
  await expect(page.getByRole("alert")).toContainText("book could not be downloaded");
  await expect(cards(page)).toHaveCount(3);
  await context.unrouteAll();
  await page.locator("select[name=variant]").selectOption("brazilian");
  await expect(page.locator(".opening-card .hardness")).toHaveCount(21);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the variations of an analysis are learnt, and the forgotten one comes back", async ({
  page,
}) => {
  const feedback = page.locator(".feedback");
  const play = async (ply: number, move: string) => {
    await expectPlies(page, ply);
    await typeMove(page, move);
  };
  await withoutEngine(page);
  await visit(page, "/en/analysis");
  await paste(page, '[Event "Mine"] [GameType "21"] 1. 11-15 23-19 2. 8-11 (2. 9-14) *');
  await button(page, "Train").click();
  await page.getByRole("radio", { name: "Black" }).check();
  await page.getByRole("radio", { name: "All variations" }).check();
  await button(page, "Add and start").click();

  // The second line's move is taken in place of the first's.
  await expect(page.locator("h1")).toHaveText("Mine");
  await play(0, "11-15");
  await play(2, "9-14");
  await expect(feedback).toContainText("You knew it");
  await button(page, "Next line").click();
  await play(0, "11-15");
  await play(2, "9-14");
  await expect(feedback).toContainText("9-14 is right too");
  await play(2, "7-11");
  await expect(feedback).toContainText("7-11 is not the move");
  await expectAccessible(page);
  await page.reload();
  await expect(feedback).toContainText("goes on with 8-11");
  await play(2, "8-11");
  await button(page, "Try again").click();
  await link(page, "Your lines").click();
  await expect(cards(page).locator(".chip")).toHaveText([/in \d+ minutes/, /in \d+ days/]);

  await page.clock.setFixedTime(Date.now() + 11 * 60_000);
  await visit(page, "/en/");
  await link(page, /One line is due/).click();
  await expect(page.locator(".trainer .chip")).toHaveText("1 left");
  await link(page, "Your lines").click();
  await button(cards(page).first(), "Remove Mine").click();
  await button(page.getByRole("dialog"), "Remove").click();
  await expect(cards(page)).toHaveCount(1);
  await expect(page.locator("main")).toContainText("Nothing is due");
});
