// The copy of the player's data on the server. sync.test.ts has the rules of merging.
import type { Page } from "@playwright/test";
import { historyOf } from "./support/history";
import { test } from "./support/online";
import { startServer } from "./support/server";
import { button, expect, expectAccessible, ready, visit } from "./support/test";

function games(page: Page) {
  return page.locator(".game-list li");
}

async function visitWithGames(page: Page, count: number, origin = "") {
  await visit(page, `${origin}/en/`);
  await page.evaluate(
    (entries) => Object.assign(localStorage, entries) && 0,
    historyOf("english", count, 20),
  );
  await visit(page, `${origin}/en/`);
}

/** Opening the settings syncs. */
async function openData(page: Page) {
  await button(page, "Settings").click();
  await page.getByText("Your data", { exact: true }).click();
}

async function keepCopy(page: Page) {
  await visitWithGames(page, 4);
  await button(page, "Keep a copy").dblclick();
  await expect(page.getByText("A copy is being kept")).toBeVisible();
  await openData(page);
  await expect(page.getByText("Last synced")).toBeVisible();
  await button(page, "Use on another device").click();
  const link = await page.getByLabel("Private link to your data").inputValue();
  const token = link.split("#copy=")[1];
  const status = async () =>
    (
      await page.request.get("/api/copy", { headers: { Authorization: `Bearer ${token}` } })
    ).status();
  return { link, status };
}

test("a copy comes back after the browser has cleared its storage, and reaches a second device", async ({
  page,
  device,
}) => {
  const { link } = await keepCopy(page);
  await expectAccessible(page);
  await page.goto("/licenses.txt");
  await page.evaluate(() => localStorage.clear());
  await visit(page, "/en/");
  await expect(page.getByRole("heading", { name: "Welcome back" })).toBeVisible();
  await expect(games(page)).toHaveCount(4);

  const phone = await device(link, { viewport: { width: 375, height: 548 } });
  await expectAccessible(phone);
  await button(phone, "Sync").click();
  await expect(phone).toHaveURL("/en/");
  await expect(phone.getByRole("heading", { name: "Welcome back" })).toBeVisible();
  await button(phone, "Delete this game").first().click();
  await button(phone, "Delete").click();
  const stored = phone.waitForResponse(
    (it) => it.request().method() === "PUT" && it.url().endsWith("/api/copy"),
  );
  await openData(phone);
  await stored;
  await openData(page);
  await expect(games(page)).toHaveCount(3);
});

test("erasing removes the copy, even if it was done offline", async ({ page, device }) => {
  const { link, status } = await keepCopy(page);
  const other = await device(link);
  await button(other, "Sync").click();
  await expect(games(other)).toHaveCount(4);

  await page.keyboard.press("Escape");
  await page.route("**/api/**", (route) => route.abort());
  await button(page, "Erase everything").click();
  await expect(page.getByText("The copy on the server will be deleted too")).toBeVisible();
  await button(page, "Erase").click();
  await expect(page.getByText("Everything has been erased")).toBeVisible();
  expect(await status()).toBe(200);
  await page.unroute("**/api/**");
  await visit(page, "/en/");
  await expect.poll(status).toBe(404);
  await expect(games(page)).toHaveCount(0);

  await other.reload();
  await ready(other);
  await openData(other);
  await expect(other.getByText("The copy on the server has been deleted")).toBeVisible();
  await expect(games(other)).toHaveCount(4);
  const late = await device(link);
  await button(late, "Sync").click();
  await expect(late.getByText("copy has been deleted, or the link is cut short")).toBeVisible();
});

test("the offer waits for something to lose, takes no for an answer, and needs the host's consent", async ({
  page,
}) => {
  const offer = page.locator(".copy-offer");
  await visitWithGames(page, 3);
  await button(offer, "Not now").click();
  await visit(page, "/en/progress");
  await openData(page);
  await expect(button(page, "Keep a copy")).toHaveCount(1);
  await expect(offer).toHaveCount(0);

  const server = await startServer("--copy-space", "0");
  const features = page.waitForResponse("**/api/features");
  await visitWithGames(page, 3, server.url);
  await features;
  await openData(page);
  await expect(button(page, "Export data")).toBeVisible();
  await expect(button(page, "Keep a copy")).toHaveCount(0);
  await server.stop();
});
