// What a player does while the server cannot be reached.
import { expectPlies, moveList, tap } from "./support/board";
import { bothMove, resign, result, serverState, startOnlineGame, test } from "./support/online";
import { button, expect, ready, visit } from "./support/test";

test("offers and a resignation are sent later, or dropped with a notice", async ({
  page,
  context,
  device,
}) => {
  const { white, id } = await startOnlineGame(page, device);
  await bothMove(page, white);
  await context.setOffline(true);
  await tap(page, "8", "11");
  await button(page, "Offer draw").click();
  await expect(page.locator("[data-connection]")).toContainText("Your offer will be sent");
  await context.setOffline(false);
  await button(white, "Decline").click();
  await expectPlies(white, 3);
  await expect(page.locator(".urgent p")).toHaveText("Your opponent declined.");

  await context.setOffline(true);
  await button(page, "Take back").click();
  await tap(white, "28", "24");
  await expect.poll(async () => (await serverState(white, id)).moves).toHaveLength(4);
  await context.setOffline(false);
  await expect(page.getByRole("alert")).toContainText("Your offer was dropped");
  expect((await serverState(white, id)).offers).toEqual([]);

  await context.setOffline(true);
  await resign(page);
  await expect(page.locator("[data-connection]")).toContainText("Your resignation will be sent");
  await page.close();
  await context.setOffline(false);
  await visit(await context.newPage(), "/en/guide");
  await expect(result(white)).toHaveAttribute("data-reason", "resignation");
});

test("a game is called off, though the reply that would begin it is unsent", async ({
  page,
  device,
}) => {
  const { white } = await startOnlineGame(page, device, { clock: { base: 600 } });
  await tap(page, "11", "15");
  await expectPlies(white, 1);
  await white.context().setOffline(true);
  await tap(white, "24", "20");
  await button(white, "Call off").click();
  await white.context().setOffline(false);
  await expect(result(page)).toHaveAttribute("data-reason", "aborted");
});

test("a join and a resignation whose answers are lost count once", async ({ page, device }) => {
  const created = await page.request.post("/api/games", { data: { side: "black" } });
  const { id, token } = await created.json();
  const black = await device(`/g/${id}#seat=${token}`);
  await visit(page, `/g/${id}`);
  let toLose = 6;
  await page.route(/\/(join|actions)$/, async (route) => {
    const response = await route.fetch();
    await (toLose-- > 0 ? route.abort() : route.fulfill({ response }));
  });
  await button(page, "Join the game").click();
  await expect(button(page, "Call off")).toBeVisible();
  await expect(page.locator("main :focus")).toHaveCount(1);
  await expect(page.getByRole("alert")).toHaveCount(0);

  await bothMove(black, page);
  toLose = 1;
  await resign(page);
  await expect(result(page)).toHaveAttribute("data-reason", "resignation");
  const queue = () =>
    page.evaluate((key) => JSON.parse(localStorage[key]).data.queue, `naname.seat.${id}`);
  await expect.poll(queue).toEqual([]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the clocks stop in an outage, and a reload shows the board", async ({
  page,
  context,
  device,
}) => {
  await page.clock.install();
  const { white, id } = await startOnlineGame(page, device, { clock: { base: 600 } });
  await bothMove(page, white);
  await context.setOffline(true);
  await expect(page.locator("[data-connection]")).toContainText("last known times");
  const clocks = await page.getByRole("timer").allTextContents();
  await page.clock.fastForward(700_000);
  await expect(page.getByRole("timer")).toHaveText(clocks);

  // The page itself loads, as it does from the offline copy.
  let isDown = true;
  await page.route("**/api/**", (route) => (isDown ? route.abort() : route.continue()));
  await page.routeWebSocket(/socket$/, (socket) =>
    isDown ? socket.close() : socket.connectToServer(),
  );
  await context.setOffline(false);
  await page.reload();
  await ready(page);
  await expect(moveList(page)).toHaveText(["11-15", "24-20"]);
  await expect(button(page, "Resign")).toBeEnabled();
  await tap(page, "8", "11");
  await expect(page.locator("[data-connection]")).toContainText("Your move will be sent");
  expect((await serverState(white, id)).moves).toHaveLength(2);
  isDown = false;
  await expectPlies(white, 3);
  await expect(page.locator(".clock-running")).toHaveCount(1);
});
