// A seat outside its game's page: rematches, deleting, and the cookie that brings it back.
import type { Page } from "@playwright/test";
import { expectPlies, tap } from "./support/board";
import { bothMove, resign, result, serverState, startOnlineGame, test } from "./support/online";
import { button, expect, expectAccessible, ready, visit } from "./support/test";

function listed(page: Page) {
  return page.locator(".game-list li");
}

async function seatCookie(page: Page) {
  return (await page.context().cookies()).find(({ name }) => name === "seats")?.value ?? "";
}

/** As Safari does after a week: only the server's cookies are left. */
async function loseStorage(page: Page) {
  await page.goto("/licenses.txt");
  await page.evaluate(() => localStorage.clear());
}

async function deleteGame(page: Page, question: string, game = listed(page).first()) {
  await button(game, "Delete this game").click();
  await expect(page.getByRole("dialog")).toContainText(question);
  await button(page, "Delete").click();
}

test("a rematch that is accepted during the review reaches the player", async ({
  page,
  context,
  device,
}) => {
  const { white } = await startOnlineGame(page, device);
  await bothMove(page, white);
  await resign(page);
  await button(page, "Rematch").click();
  await expect(page.locator(".offer p")).toHaveText("You lost You have offered a rematch.");
  await expect(white.locator(".offer p")).toHaveText("You won Your opponent offers a rematch.");
  await page.getByRole("link", { name: /Review/ }).click();
  await page.waitForURL(/review/);
  await button(white, "Accept").click();
  await expect(page.locator(".game-notification")).toContainText("Your rematch has begun.");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Go to the game" }).click();
  await expect(white.locator(".status")).toContainText("Your move.");
  await bothMove(white, page);

  // This time the offerer has closed the site.
  await resign(page);
  await button(page, "Rematch").click();
  await expect(button(white, "Accept")).toBeVisible();
  await page.close();
  await button(white, "Accept").click();
  await expectPlies(white, 0);
  const home = await context.newPage();
  await visit(home, "/en/");
  await expect(listed(home)).toHaveText([/Your move/, /You lost/, /You lost/]);
  await expect(home.locator(".game-notification")).toContainText("Your rematch has begun.");
});

test("the other side's link keeps its own seat through a rematch", async ({ page, device }) => {
  const { white } = await startOnlineGame(page, device);
  await button(white, "Link").click();
  await button(white, "Continue on another device").click();
  const link = await white.getByLabel("Private link").inputValue();
  await white.close();
  const asWhite = await page.context().newPage();
  await visit(asWhite, link);
  await button(asWhite, "Call off").click();
  await button(asWhite, "Rematch").click();
  await button(page, "Accept").click();
  await expect(asWhite.locator(".status")).toContainText("Your move.");
  await tap(asWhite, "11", "15");
  await expectPlies(page, 1);
  await expect(page.locator(".status")).toContainText("Your move.");
});

test("deleting a game ends it, and the cookie does not bring it back", async ({
  page,
  context,
  device,
}) => {
  const { white } = await startOnlineGame(page, device);
  await bothMove(page, white);
  await visit(page, "/en/?mode=online");
  await button(page, "Invite a friend").click();
  const id = /\/g\/(\w+)/.exec(await page.getByLabel("Link to the game").inputValue())![1]!;
  await expect.poll(() => seatCookie(page)).toContain(id);
  await visit(page, "/en/");
  await deleteGame(
    page,
    "Nobody will be able to join it.",
    listed(page).filter({ has: page.locator(`[href*="${id}"]`) }),
  );
  await expect.poll(async () => (await serverState(white, id)).status).toBe("aborted");

  await context.setOffline(true);
  await deleteGame(page, "You will resign");
  await expect(listed(page)).toHaveCount(0);
  await context.setOffline(false);
  await expect(result(white)).toHaveAttribute("data-reason", "resignation");
  await expect.poll(() => seatCookie(page)).toBe("");
  const keys = () => page.evaluate(() => Object.keys(localStorage).join());
  await expect.poll(keys).not.toContain("naname.seat.");
});

test("the cookie brings a seat back, until the data is erased", async ({
  page,
  context,
  device,
}) => {
  const { white, id } = await startOnlineGame(page, device);
  await expect.poll(() => seatCookie(page)).toContain(id);
  await loseStorage(page);
  await visit(page, `/g/${id}`);
  await expect(page.locator(".status")).toContainText("Your move.");
  await tap(page, "11", "15");
  await expectPlies(white, 1);
  await loseStorage(page);
  await visit(page, "/en/");
  await expect(listed(page)).toHaveCount(1);

  // Erasing holds even if the server does not hear of it at once.
  await button(page, "Settings").click();
  await page.getByText("Your data", { exact: true }).click();
  await button(page, "Erase everything").click();
  await context.setOffline(true);
  await button(page, "Erase").click();
  await expect(page.getByRole("dialog", { name: "Everything has been erased" })).toBeVisible();
  await context.setOffline(false);
  await page.goto(`/g/${id}`);
  await ready(page);
  await expect(page.getByText("You are watching")).toBeVisible();
  expect(await context.cookies()).toEqual([]);
});

test("erasing everything warns of an online game only while it is unfinished", async ({
  page,
  device,
}) => {
  const { white } = await startOnlineGame(page, device);
  await bothMove(page, white);
  await button(page, "Settings").click();
  await page.locator("details:has(.player-data) summary").click();
  await button(page, "Erase everything").click();
  const question = page.getByRole("dialog", { name: "Erase everything?" });
  await expect(question).toContainText("Your unfinished online game will go on without you");
  await resign(white);
  await expect(question).not.toContainText("unfinished");
});
