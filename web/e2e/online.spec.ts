import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import type { Page } from "@playwright/test";
import { centre, drag, expectPlies, moveList, shortGame, tap, typeMove } from "./support/board";
import { choose, openSetup, startGame } from "./support/home";
import { bothMove, result, startOnlineGame, test } from "./support/online";
import { startServer } from "./support/server";
import { button, expect, expectAccessible, ready, visit } from "./support/test";

test("two friends play a whole game in two languages, and then a rematch", async ({
  page,
  device,
}) => {
  await visit(page, "/en/?mode=online&variant=russian");
  await openSetup(page);
  await page.getByLabel("Your name").fill("<b>Anna</b>");
  await button(page, "Close").click();
  await page.context().setOffline(true);
  await expect(page.getByRole("alert")).toContainText("You are offline.");
  await page.context().setOffline(false);
  await button(page, "Invite a friend").click();
  const link = await page.getByLabel("Link to the game").inputValue();
  await expect(page.locator(".qr path")).toHaveAttribute("d", /^M/);
  await expectAccessible(page);
  await button(page, "Continue on another device").click();
  expect(link).toMatch(/\/g\/\w+\?openExternalBrowser=1&lang=en$/);
  expect((await page.getByLabel("Private link").inputValue()).split("#seat=")[0]).toBe(link);
  await button(page, "Close").click();

  const friend = await device(link, { locale: "ja", viewport: { width: 360, height: 700 } });
  await expect(friend.getByRole("heading", { level: 1 })).toContainText("<b>Anna</b>さん");
  const api = link.replace("/g/", "/api/games/");
  expect((await (await page.request.get(api)).json()).status).toBe("waiting");
  await button(friend, "対局に参加する").click();
  await expect(page).toHaveTitle(/Your move/);
  await expect(friend).not.toHaveTitle(/●/);

  const { routes, ending } = shortGame("russian");
  for (const [ply, route] of routes.entries()) {
    const mover = route.color === "white" ? page : friend;
    await expectPlies(mover, ply);
    if (ply === 6) await mover.reload().then(() => expectPlies(mover, ply));
    await (ply < 4 && route.victims.length === 0
      ? tap(mover, ...route.squares)
      : typeMove(mover, route.full));
  }
  for (const player of [page, friend]) {
    await expect(result(player)).toHaveAttribute("data-reason", ending!.reason);
  }

  await button(page, "Rematch").click();
  await button(friend, "受ける").click();
  await expect(friend.locator(".status")).toContainText("あなたの番です。");
  await tap(friend, "c3", "d4");
  await expectPlies(page, 1);
  await page.goto("/en/");
  await expect(page.locator(".game-list li")).toHaveText([/Your move/, /You (won|lost)/]);
});

test("players make offers and talk, while a spectator watches", async ({ page, device }) => {
  const { white, id } = await startOnlineGame(page, device, { clock: { base: 600, increment: 5 } });
  const spectator = await device(`/g/${id}`);
  await expect(spectator.getByText("You are watching")).toBeVisible();
  await tap(spectator, "9", "13");
  await tap(page, "11", "15");
  await expect(moveList(spectator)).toHaveText(["11-15"]);
  await expect(page.getByRole("group", { name: "Black" }).getByRole("timer")).toHaveText("10:05");

  await white.setViewportSize({ width: 375, height: 548 });
  await white.evaluate(() => scrollTo(0, 0));
  await button(page, "Take back").click();
  await expect(white.locator(".offer")).toContainText("asks to take back");
  await expect(button(white, "Accept")).toBeInViewport({ ratio: 0.95 });
  await expectAccessible(white);
  await button(white, "Accept").click();
  await expectPlies(page, 0);
  await expect(button(page, "Take back")).toBeDisabled();

  await button(white, "Say").click();
  await button(white, "One moment, please.").click();
  await expect(page.locator(".phrase")).toHaveText("One moment, please.");
  await page.reload();
  await expectPlies(page, 0);
  expect(await page.locator(".phrase").count()).toBe(0);

  await button(page, "Offer draw").click();
  await button(white, "Decline").click();
  await expect(page.locator(".urgent p")).toHaveText("Your opponent declined.");
  await button(white, "Offer draw").click();
  await button(page, "Accept").click();
  await expect(result(spectator)).toHaveAttribute("data-reason", "agreement");
});

test("a premove is played if it is legal, and dropped if it is not", async ({ page, device }) => {
  const { white } = await startOnlineGame(page, device);
  await tap(white, "22", "18");
  await tap(page, "11", "15");
  await expect(moveList(page)).toHaveText(["11-15", "22-18"]);

  // White will have to capture.
  await drag(white, "24", "20");
  await expect(white.locator(".status")).toContainText("24-20");
  await tap(page, "15", "22");
  await expect(white.locator(".status")).toContainText("You must capture");
  await expectPlies(white, 3);
  await expect(white.locator(".urgent p")).toContainText("24-20 was not played");

  // A piece that is in the air when the turn comes can still be put down.
  const [from, to] = [await centre(page, "9"), await centre(page, "13")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await tap(white, "25", "18");
  await expectPlies(page, 4);
  await page.mouse.up();
  await expect(moveList(white).last()).toHaveText("9-13");
});

test("a recapture is premoved by taps or by typing", async ({ page, device }) => {
  const { white } = await startOnlineGame(page, device);
  await tap(page, "11", "15");
  await expectPlies(white, 1);
  await tap(white, "22", "18");
  await expectPlies(page, 2);
  await typeMove(white, "21-13");
  await expect(white.locator(".refusal")).toContainText("whatever your opponent plays");
  await typeMove(white, "25x18");
  await expect(white.locator(".status")).toContainText("25-18");
  await tap(white, "26", "17", "25", "18");
  await expect(white.locator(".status")).toContainText("25-18");
  await tap(page, "15", "22");
  await expect(moveList(page).last()).toHaveText("25x18");
});

test("the buttons are those that the server allows, also after a takeback", async ({
  page,
  device,
}) => {
  const { white } = await startOnlineGame(page, device, { clock: { base: 1 } });
  await tap(page, "11", "15");
  await button(page, "Take back").click();
  await button(white, "Accept").click();
  await expectPlies(page, 0);
  await button(page, "Call off").click();
  await expect(result(white)).toHaveAttribute("data-reason", "aborted");

  const second = (await startOnlineGame(page, device)).white;
  await bothMove(page, second);
  await button(page, "Take back").click();
  await expect(second.locator(".offer")).toContainText("their move and your reply.");
  await button(second, "Accept").click();
  await expect(second.locator(".layout-notice")).toContainText("Two moves were taken back");
  await expectPlies(page, 0);
  await expect(button(page, "Resign")).toBeEnabled();
});

test("a move made offline goes out when the network returns", async ({ page, context, device }) => {
  const { white, id } = await startOnlineGame(page, device);
  await context.setOffline(true);
  await tap(page, "11", "15");
  await expect(page.locator("[data-connection]")).toHaveText(/^\s*You are offline.* will be sent/);
  expect((await (await white.request.get(`/api/games/${id}`)).json()).moves).toEqual([]);
  await context.setOffline(false);
  await expectPlies(white, 1);

  await context.setOffline(true);
  await tap(white, "24", "20");
  await context.setOffline(false);
  await expectPlies(page, 2);

  // Nor does closing the tab lose it.
  await context.setOffline(true);
  await tap(page, "8", "11");
  await page.close();
  await context.setOffline(false);
  await context.route("**/actions", (route) => route.abort());
  const home = await context.newPage();
  await visit(home, "/en/");
  await expect(home.locator(".game-list li")).toContainText(/opponent’s move.*will be sent/);
  await context.unrouteAll();
  await expect(moveList(white)).toHaveText(["11-15", "24-20", "8-11"]);
});

test("a connection that dies in silence is replaced", async ({ page, device, baseURL }) => {
  // As when a phone changes networks: the browser is told nothing, and old connections stay mute.
  const links = new Set<Socket>();
  const relay = createServer((near) => {
    const far = connect(Number(new URL(baseURL!).port), "127.0.0.1");
    for (const end of [near, far]) links.add(end.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  try {
    const origin = `http://127.0.0.1:${(relay.address() as AddressInfo).port}`;
    const { white } = await startOnlineGame(page, device, {}, origin);
    for (const end of links) end.unpipe();
    await tap(page, "11", "15");
    await expectPlies(white, 1);
    await tap(white, "24", "20");
    await expect(moveList(page)).toHaveText(["11-15", "24-20"]);
    await expect(page.locator("[data-connection]")).toBeHidden();
  } finally {
    relay.close();
    for (const end of links) end.destroy();
  }
});

test("a game outlives its server, and is claimed from a player who leaves", async ({
  page,
  device,
}) => {
  const server = await startServer("--claim-after", "1");
  try {
    const { white } = await startOnlineGame(page, device, { clock: { base: 600 } }, server.url);
    await tap(page, "11", "15");
    await expectPlies(white, 1);
    await server.kill();
    await tap(white, "24", "20");
    await expect(white.locator("[data-connection]")).toContainText("Your move will be sent");
    await server.startAgain();
    await expect(moveList(page)).toHaveText(["11-15", "24-20"]);

    await white.close();
    await button(page, "Claim the win").click();
    await expect(result(page)).toHaveAttribute("data-reason", "abandonment");
  } finally {
    await server.stop();
  }
});

test("moves get through a server that has no room for a socket", async ({ page, device }) => {
  const server = await startServer("--max-sockets", "1");
  try {
    const { white } = await startOnlineGame(page, device, {}, server.url);
    await tap(page, "11", "15");
    await expectPlies(white, 1);
    await tap(white, "24", "20");
    await expect(moveList(page)).toHaveText(["11-15", "24-20"]);
  } finally {
    await server.stop();
  }
});

test("a flag falls, on a device that stores nothing and was reloaded", async ({ page, device }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  const { white } = await startOnlineGame(page, device, { clock: { base: 1 } });
  await page.reload();
  await expect(page.locator(".status")).toContainText("Your move.");
  await tap(page, "11", "15");
  await expectPlies(white, 1);
  await tap(white, "24", "20");
  for (const player of [page, white]) {
    await expect(result(player)).toHaveAttribute("data-reason", "time");
  }
});

test("a private link moves a seat, and a wrong one only watches", async ({ page, device }) => {
  const { white, id } = await startOnlineGame(page, device, { clock: { base: 600 } });
  await button(page, "Link").click();
  await button(page, "Continue on another device").click();
  const phone = await device(await page.getByLabel("Private link").inputValue());
  await expect(phone).toHaveURL(`/g/${id}`);
  await phone.reload();
  await ready(phone);
  await tap(phone, "11", "15");
  await expectPlies(white, 1);
  await tap(white, "24", "20");
  await expectPlies(phone, 2);

  // An offer that one device withdraws was not declined.
  await button(page, "Close").last().click();
  await button(page, "Close").click();
  await button(page, "Offer draw").click();
  await button(phone, "Withdraw").click();
  await expect(button(page, "Offer draw")).toBeEnabled();
  await expect(page.locator(".layout-notice")).toHaveCount(0);

  await Promise.all([page.close(), phone.close()]);
  for (const place of [".offer", "#announcer"]) {
    await expect(white.locator(place)).toContainText(/claim the win in 1[12]\d seconds/);
  }

  const stranger = await device(`/g/${id}#seat=wrong`);
  await expect(stranger.getByRole("alert")).toContainText("does not lead to a seat");
  await visit(stranger, "/g/nothing");
  await expect(stranger.getByRole("heading", { name: "Game not found" })).toBeVisible();
});

test("two strangers who want the same game are paired", async ({ page, device }) => {
  const home = "/en/?mode=online&variant=brazilian";
  const search = async (visitor: Page) => {
    await visit(visitor, home);
    await choose(visitor, "Anyone");
    await expect(visitor.getByRole("group", { name: "Your side" })).toBeHidden();
    await startGame(visitor);
  };
  await search(page);
  await expect(page.getByText("Looking for an opponent")).toBeVisible();
  const game = page.url();
  // The same device is not paired with itself.
  const tab = await page.context().newPage();
  await search(tab);
  await expect(tab.getByText("Looking for an opponent")).toBeVisible();
  const other = await device(home);
  await startGame(other, "Anyone");
  await expect(other).toHaveURL(game);
  await expectPlies(page, 0);
  await expect(other.getByText("your opponent may claim the win")).toBeVisible();
  await button(other, "Call off").click();
  await button(other, "Find an opponent").click();
  await button(other, "Stop looking").click();
  await expect(other).toHaveURL("/en/");
});
