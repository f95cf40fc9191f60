// What the guide and the openings add to a game.
import { expectPlies, moveList, tap, typeMove } from "./support/board";
import { choose, startGame } from "./support/home";
import { button, expect, ready, test, visit } from "./support/test";

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a refused move links to its section", async ({ page, context }) => {
    await visit(page, "/ja/play?mode=device&fen=B:W22,32:BK11");
    await tap(page, "11", "25");
    const opened = context.waitForEvent("page");
    await page.locator(".refusal").getByRole("link", { name: "ルールを見る" }).click();
    const guide = await opened;
    await ready(guide);
    await expect(guide.getByRole("heading", { name: /キングは何マスでも飛べる/ })).toBeInViewport();
    await expectPlies(page, 0);
  });

  test("a rule is explained, in view, the first time that either side uses it", async ({
    page,
  }) => {
    // The computer's one legal move is a backward capture.
    const game = "/en/play?variant=russian&fen=B:Wc5,g1:Bd4&side=white";
    const notes = page.locator(".rule-note");
    await visit(page, game);
    await expect(notes).toContainText("a man captures backwards as well as forwards");
    await expect(notes).toBeInViewport({ ratio: 1 });
    await expect(notes.getByRole("link")).toHaveAttribute(
      "href",
      "/en/guide/variants#backward-captures",
    );
    await button(notes, "Close").click();
    await expect(notes).toHaveCount(0);

    await visit(page, game);
    await expect(notes).toHaveAttribute("data-rule", "compulsory");
    await visit(page, game);
    await expectPlies(page, 1);
    await tap(page, "g1", "h2");
    await expectPlies(page, 3);
    await expect(notes).toHaveCount(0);
  });

  test("a rule is explained even if the computer moves before the screen is drawn", async ({
    page,
  }) => {
    await page.addInitScript(() => {
      localStorage["naname.settings"] = JSON.stringify({ v: 2, data: { quickReplies: true } });
    });
    // This slows the page, but not the engine's worker.
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 20 });
    await visit(page, "/en/play?variant=russian&fen=B:Wc5,g1:Bd4&side=white");
    await expect(page.locator(".rule-note")).toContainText("a man captures backwards");
  });
});

test("an opening is named, in whatever order it is reached", async ({ page }) => {
  await visit(page, "/en/play?mode=device");
  const name = page.locator(".opening-name");
  await typeMove(page, "9-14");
  await expect(name).toContainText("Double Corner");
  for (const move of ["22-17", "11-15", "23-19", "5-9"]) await typeMove(page, move);
  await expect(name).toContainText("Fife");
  await page.getByRole("link", { name: "日本語" }).click();
  await expect(name).toContainText("ファイフ");
  await moveList(page).first().click();
  await expect(name).toContainText("ダブルコーナー");
});

test("a ballot is drawn once, and cannot be taken back", async ({ page }) => {
  await visit(page, "/en/");
  await choose(page, "Same device");
  await page.locator("summary", { hasText: "Opening ballot" }).click();
  await startGame(page, /Three moves/);
  await expectPlies(page, 3);
  await expect(page).toHaveURL(/game=/);
  const drawn = await moveList(page).allTextContents();
  await expect(button(page, "Undo")).toBeDisabled();
  await page.reload();
  await expect(moveList(page)).toHaveText(drawn);

  await visit(page, "/en/play?mode=device&ballot=2");
  await expectPlies(page, 2);
  await visit(page, "/en/play?variant=russian&ballot=2");
  await expect(page.locator(".error-page")).toContainText("Ballots are for English checkers");
});
