// The copy of the player's data on the server. sync.test.ts has the rules of merging.
import type { Page } from "@playwright/test";
import { historyOf } from "./support/history";
import { result, test } from "./support/online";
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
  await expect(
    other.getByRole("dialog").getByText("The copy on the server has been deleted"),
  ).toBeVisible();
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

test("an online game deleted on one device is not brought back by the other's cookie", async ({
  page,
  device,
}) => {
  const { id, token } = await (await page.request.post("/api/games", { data: {} })).json();
  await page.request.post(`/api/games/${id}/join`);
  const headers = { Authorization: `Bearer ${token}` };
  await page.request.post(`/api/games/${id}/actions`, { data: { type: "resign" }, headers });
  await visit(page, `/g/${id}#seat=${token}`);
  await expect(result(page)).toBeVisible();
  const { link } = await keepCopy(page);
  const phone = await device(link);
  await button(phone, "Sync").click();
  await expect(games(phone)).toHaveCount(5);
  const inCookie = async () =>
    phone.evaluate(async () => (await (await fetch("/api/seats")).json()).seats.length);
  await expect.poll(inCookie).toBe(1);

  await visit(page, "/en/");
  await button(
    games(page).filter({ has: page.locator("[href*='/g/']") }),
    "Delete this game",
  ).click();
  await button(page, "Delete").click();
  await expect
    .poll(() => page.evaluate((key) => key in localStorage, `naname.seat.${id}`))
    .toBe(false);
  const stored = page.waitForResponse(
    (it) => it.request().method() === "PUT" && it.url().endsWith("/api/copy"),
  );
  await openData(page);
  await stored;
  await openData(phone);
  await expect.poll(inCookie).toBe(0);
  await expect(games(phone)).toHaveCount(4);
});

test("erasing removes the token that stopping without a connection left in a cookie", async ({
  page,
}) => {
  await keepCopy(page);
  await page.route("**/api/copy**", (route) => route.abort());
  await page.route("**/api/copy/cookie", (route) => route.abort());
  await visit(page, "/en/");
  await openData(page);
  await expect(page.getByText("Syncing will go on when it can")).toBeVisible();
  await button(page, "Stop syncing").click();
  await button(page, "Stop on this device only").click();
  await expect(button(page.getByRole("dialog"), "Keep a copy")).toBeVisible();
  await expect.soft(page.getByText("Syncing will go on when it can")).toHaveCount(0);
  await page.unrouteAll();
  await button(page, "Erase everything").click();
  await button(page, "Erase").click();
  await expect(page.getByText("Everything has been erased")).toBeVisible();
  expect((await page.context().cookies()).map(({ name }) => name)).not.toContain("copy");
});

test("the home page says when the copy cannot be kept", async ({ page }) => {
  const json = { error: { code: "too_large", message: "" } };
  await page.route("**/api/copy", (route) =>
    route.request().method() === "PUT" ? route.fulfill({ status: 413, json }) : route.continue(),
  );
  await visitWithGames(page, 4);
  await button(page, "Keep a copy").click();
  await expect(page.locator(".copy-offer")).toContainText("too large for the copy");
  await page.reload();
  await expect(page.locator(".copy-offer")).toContainText("too large for the copy");
});
