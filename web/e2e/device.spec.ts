import { expectPlies, moveList, shortGame, shownPosition, tap, typeMove } from "./support/board";
import { choose, openSetup, startGame } from "./support/home";
import { button, expect, ready, test, visit } from "./support/test";

test("two people tap out a whole game, which outlives its tab and stays listed", async ({
  context,
}) => {
  const { routes, ending } = shortGame("russian");
  let page = await context.newPage();
  await visit(page, "/en/");
  await startGame(page, "Same device", /Russian/);
  for (const [ply, route] of routes.entries()) {
    if (ply === 10) {
      await page.close();
      page = await context.newPage();
      await page.setViewportSize({ width: 1280, height: 1000 });
      await visit(page, "/en/play");
    }
    await tap(page, ...route.squares);
  }
  await expect(moveList(page)).toHaveText(routes.map((route) => route.text));
  const result = ending!.winner === "white" ? "White wins" : "Black wins";
  await expect(page.locator(".result h2")).toHaveText(result);
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(page.locator(".move-list [aria-current]")).toBeInViewport({ ratio: 0.9 });

  await visit(page, "/en/");
  await expect(page.locator(".game-list li")).toContainText([result]);
  await button(page, "Delete this game").click();
  await button(page, "Delete").click();
  await page.reload();
  await ready(page);
  await expect(page.locator(".game-list")).toHaveCount(0);
});

test("a draw by rule is counted down, and named", async ({ page }) => {
  await visit(page, "/en/play?mode=device&variant=international&fen=W:WK47,K48:BK5");
  await expect(page.locator(".draw-warning")).toContainText("Draw in 5 moves");
  for (const move of "47-42 5-10 42-47 10-5 48-43 5-10 43-49 10-5 49-44".split(" ")) {
    await typeMove(page, move);
  }
  await expect(page.locator(".draw-warning")).toContainText("Draw in 1 move each.");
  await typeMove(page, "5-10");
  await expect(page.locator(".result")).toContainText(
    "a lone king holds out for 5 moves against one or two pieces",
  );
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 548 }, hasTouch: true, isMobile: true });

  test("More shows the moves and the buttons that step, beside a smaller board", async ({
    page,
  }) => {
    await visit(page, "/en/play?mode=device");
    await tap(page, "11", "15", "23", "19");
    await expect(page.locator(".stepper")).toBeHidden();
    await button(page, "More").click();
    for (const part of [".board", ".status", ".move-list", ".stepper"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });

    await page.setViewportSize({ width: 740, height: 340 });
    await expect(button(page, "Settings")).toBeInViewport({ ratio: 1 });
    await button(page, "More").click();
    await expect(button(page, "Settings")).toBeHidden();
  });
});

test("a repetition is warned of before it draws", async ({ page }) => {
  await visit(page, "/ja/play?mode=device&fen=B:WK32:BK1");
  const round = ["1-5", "32-28", "5-1", "28-32"];
  for (const move of round) await typeMove(page, move);
  await expect(page.locator(".draw-warning")).toContainText("この局面は2回目です");
  for (const move of round) await typeMove(page, move);
  await expect(page.locator(".result")).toContainText("同じ局面が3回");
});

test("the clock adds its increment, pauses, survives a reload and falls", async ({ page }) => {
  await page.clock.install();
  await visit(page, "/en/play?mode=device&clock=3+2");
  const clock = (color: string) => page.getByRole("group", { name: color }).getByRole("timer");
  await page.clock.fastForward("05:00");
  await tap(page, "11", "15");
  await expect(clock("Black")).toHaveText("3:02");

  await page.clock.fastForward("01:00");
  const other = await page.context().newPage();
  await visit(other, page.url());
  await button(page, "Pause").click();
  await expect(other.locator(".status")).toHaveText("The clock is paused.");
  await other.close();
  await page.clock.fastForward("10:00");
  await expect(clock("White")).toHaveText(/^1:[345]\d$/);
  await button(page, "Pause").click();
  await page.clock.fastForward("01:00");
  await page.reload();
  await expect(clock("White")).toHaveText(/^0:[2-5]\d$/);

  await page.clock.fastForward("01:00");
  await expect(page.locator(".result")).toContainText("White ran out of time.");
  await expect(clock("White")).toHaveText("0:00.0");
});

test("they face each other, take a move back and agree a draw", async ({ page }) => {
  await visit(page, "/en/play?mode=device");
  await button(page, "Table-top").click();
  await expect(page.getByRole("group", { name: "White" })).toHaveCSS("rotate", "180deg");
  await tap(page, "11", "15", "22", "18");
  await button(page, "Undo").click();
  await expectPlies(page, 1);
  await expect(page.locator("#announcer p")).toContainText([
    "The move was taken back.",
    "Last move: Black moves from 11 to 15. White to move.",
  ]);
  await button(page, "Draw").click();
  await button(page, "Agree a draw").click();
  await expect(page.locator(".result h2")).toHaveText("Draw");

  await page.getByRole("link", { name: "Play again" }).click();
  await button(page, "Resign").click();
  await button(page, "White resigns").click();
  await expect(page.locator(".result h2")).toHaveText("Black wins");
});

test("a paused clock stays paused through a reload and a change of language", async ({ page }) => {
  await page.clock.install();
  await visit(page, "/en/play?mode=device&clock=3+2");
  await tap(page, "11", "15");
  await button(page, "Pause").click();
  const times = await page.getByRole("timer").allTextContents();
  await page.reload();
  await expect(page.locator(".status")).toHaveText("The clock is paused.");
  await page.locator("a.language").click();
  await page.waitForURL(/\/ja\//);
  await ready(page);
  await page.clock.fastForward("10:00");
  await expect(page.getByRole("timer")).toHaveText(times);
  await expect(page.locator(".clock-running")).toHaveCount(0);
  await tap(page, "22", "18");
  await expect(page.locator(".clock-running")).toHaveCount(1);
});

test("a reload does not put a link's choices back over the player's", async ({ page }) => {
  await visit(page, "/en/?mode=device&variant=russian&clock=5+3");
  await choose(page, /Brazilian/);
  await page.reload();
  await openSetup(page);
  for (const name of [/Brazilian/, /Same device/, /^5\+3/])
    await expect(page.getByRole("radio", { name })).toBeChecked();
});

for (const [query, plies] of [
  ["side=second&level=1", 1],
  ["mode=device&ballot=3", 3],
] as const) {
  test(`a game with ${query} is kept, but listed only once a person has moved`, async ({
    page,
  }) => {
    await visit(page, `/en/play?${query}`);
    await expectPlies(page, plies);
    const moves = await moveList(page).allTextContents();
    await visit(page, "/en/");
    await expect(page.locator(".game-list")).toHaveCount(0);
    await page.goBack();
    await expect(moveList(page)).toHaveText(moves);
    await typeMove(page, (await shownPosition(page, "english")).routes[0]!.full);
    await expect(page).toHaveURL(/play\?game=\w+$/);
    await visit(page, "/en/");
    await expect(page.locator(".game-list li")).toHaveCount(1);
  });
}
