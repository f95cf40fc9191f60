// Games of days, the score of rematches, open challenges, and notifications.
import type { Page } from "@playwright/test";
import { expectPlies, tap } from "./support/board";
import { choose, startGame } from "./support/home";
import { resign, startOnlineGame, test } from "./support/online";
import { startServer } from "./support/server";
import { button, expect, expectAccessible, visit } from "./support/test";

test("a game of days shows its deadline, and a badge on every page", async ({ page, device }) => {
  await visit(page, "/en/?mode=online&side=second");
  await choose(page, "Over days");
  await page.getByLabel("Time for each move").selectOption("14");
  await startGame(page);
  await expect(page.getByText("14 days a move")).toBeVisible();
  const friend = await device(page.url());
  await visit(page, "/en/guide");
  await button(friend, "Join the game").click();
  await expect(friend.locator(".clock")).toHaveText(["14 d 0 h", /^(13 d 23|14 d 0) h$/]);
  await tap(friend, "11", "15");
  await page.getByRole("link", { name: "Your move in 1 online game" }).click();
  await tap(page, "24", "20");
  await expectPlies(friend, 2);
  await friend.close();
  await page.reload();
  await expectPlies(page, 2);
  await expect(page.locator(".offer")).toHaveCount(0);
});

test("a rematch shows the running score", async ({ page, device }) => {
  const { white } = await startOnlineGame(page, device);
  await tap(page, "11", "15");
  await expectPlies(white, 1);
  await tap(white, "24", "20");
  await resign(white);
  await button(white, "Rematch").click();
  await button(page, "Accept").click();
  await expect(page.getByRole("img", { name: /Points against this opponent/ })).toHaveText([
    "0",
    "1",
  ]);
});

test("a challenge stays open during a game against the computer, and a tap accepts it", async ({
  page,
  device,
}) => {
  const server = await startServer();
  await visit(page, `${server.url}/en/?mode=online&variant=russian&clock=7%2B7`);
  await choose(page, "Anyone");
  await page.getByLabel("Your name").fill("Anna");
  await startGame(page);
  await expect(page.getByText("1 online")).toBeVisible();
  const game = page.url();
  await page.setViewportSize({ width: 375, height: 548 });
  const label = page.getByText("Play the computer meanwhile");
  await expect.poll(async () => (await label.boundingBox())!.height).toBeLessThan(40);
  await page.getByRole("link", { name: "Play the computer meanwhile" }).click();
  await expect(page.getByRole("link", { name: "Looking for an opponent" })).toBeVisible();
  await page.reload();

  const other = await device(`${server.url}/en/?mode=online`);
  await startGame(other, "Anyone");
  await expect(other.getByText("2 online")).toBeVisible();
  await expectAccessible(other);
  await other.getByRole("button", { name: /^Anna Russian · 7 min each/ }).dblclick();
  await expect(other).toHaveURL(game);
  await page.getByRole("link", { name: "Go to the game" }).click();
  await expectPlies(page, 0);
  const listed = async () =>
    (await (await page.request.get(`${server.url}/api/challenges`)).json()).challenges;
  await expect.poll(listed).toEqual([]);
  await server.stop();
});

/** Runs in the page. The test's browser has no push service, so this stands for one. */
function fakePushService() {
  const subscription = {
    endpoint: "https://push.invalid/a",
    toJSON: () => ({ endpoint: subscription.endpoint }),
    unsubscribe: () => Promise.resolve(true),
  };
  PushManager.prototype.subscribe = PushManager.prototype.getSubscription = () =>
    Promise.resolve(subscription as unknown as PushSubscription);
  Object.defineProperty(Notification, "permission", { value: "granted" });
  Notification.requestPermission = () => Promise.resolve("granted");
}

async function invite(page: Page, origin = "") {
  await visit(page, `${origin}/en/?mode=online`);
  await startGame(page);
  await button(page, "Notify me").click();
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("notifications are asked for once, and follow each new game", async ({ page, context }) => {
    await context.addInitScript(fakePushService);
    const sent: string[] = [];
    await context.route("**/api/**push", (route) => {
      const request = route.request();
      sent.push(`${request.method()} ${request.postData()}`);
      return route.fulfill({ status: 204 });
    });
    await invite(page);
    await page.getByRole("switch", { name: "Notify me on this device" }).click();
    const subscribed = 'POST {"endpoint":"https://push.invalid/a","language":"en"}';
    await expect.poll(() => sent, { timeout: 90_000 }).toEqual([subscribed]);
    await expectAccessible(page);
    await visit(page, "/en/?mode=online");
    await startGame(page);
    await expect.poll(() => sent.length).toBeGreaterThan(1);
    await button(page, "Notifications on").click();
    await page.getByRole("switch").click();
    await expect.poll(() => sent.at(-1)).toBe('DELETE {"endpoint":"https://push.invalid/a"}');

    const [worker] = context.serviceWorkers();
    const shown = await worker!.evaluate(`new Promise((resolve) => {
      registration.showNotification = async (title, { body, data }) => resolve([title, body, data]);
      const message = { kind: "move", game: "G", opponent: "$&はなこ", tournament: null, language: "ja" };
      const event = new PushEvent("push", { data: JSON.stringify(message) });
      event.waitUntil = () => {};
      dispatchEvent(event);
    })`);
    expect(shown).toEqual([
      "あなたの番です",
      "$&はなこさんとオンライン対局",
      expect.stringMatching(/\/g\/G$/),
    ]);
  });
});

test("where notifications cannot work, the page says why", async ({ page }) => {
  const server = await startServer("--no-push");
  await invite(page, server.url);
  await expect(page.getByRole("dialog")).toContainText(
    "host has turned notifications off. The badge",
  );
  await server.stop();
  await page.addInitScript(() => {
    Reflect.deleteProperty(window, "PushManager");
    Object.assign(navigator, { standalone: false });
  });
  await invite(page);
  await expect(page.getByRole("dialog")).toContainText("add Naname to the Home Screen");
  await expect(page.getByRole("switch")).toHaveCount(0);
});

test("the list of challenges says when it cannot be had", async ({ page }) => {
  await page.route("**/api/challenges", (route) => route.abort());
  await visit(page, "/en/?mode=online");
  await choose(page, "Anyone");
  await expect(page.locator(".challenges")).toContainText("cannot be reached");
  await page.unrouteAll();
  await expect(page.locator(".challenges .chip")).toBeVisible();
});
