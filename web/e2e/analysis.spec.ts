import { currentMove, expectBoard, paste, tree, withoutEngine } from "./support/analysis";
import { centre, drag, expectPlies, square, tap, typeMove } from "./support/board";
import { button, expect, expectAccessible, ready, test, visit } from "./support/test";

const ANNOTATED = `[White "Anna"] [Black "Boris"] [GameType "20"] [Result "2-0"]
  {A quiet start.} 1. 32-28 19-23 (1... 18-23 {Classical.} 2. 33-29 (2. 38-32 $14)) (1... 17-21?!)
  2. 28x19 14x23 *`;

test.describe("with the engine off", () => {
  test.beforeEach(({ page }) => withoutEngine(page));

  test("variations, comments and marks are made, kept, promoted, deleted and restored", async ({
    page,
  }) => {
    await visit(page, "/en/analysis");
    await tap(page, "11", "15");
    await drag(page, "23", "19");
    // The arrow keys step through the game, although the board was touched last.
    await page.keyboard.press("ArrowLeft");
    await typeMove(page, "22-18");
    await button(page, "Comment").click();
    await page.keyboard.type("The Single Corner");
    await button(page, "!? Interesting move").click();
    await tap(page, "15", "22");
    await expect(page.locator(".variation")).toHaveText("1… 22-18!?The Single Corner2. 15x22");
    await expectAccessible(page);

    await page.reload();
    await expectBoard(page, "english", "11-15 22-18 15x22");
    await button(page, "Promote").click();
    await expect(page.locator(".variation")).toHaveText("1… 23-19");
    await tree(page).getByText("22-18").click();
    await page.keyboard.press("Delete");
    await expect(tree(page)).toHaveText("1. 11-1523-19");
    await page.keyboard.press("Control+z");
    await expect(tree(page)).toContainText("The Single Corner");

    // What another tab adds is not this one's to undo.
    await tap(page, "15", "22", "25", "18");
    await expect(button(page, "Undo")).toBeEnabled();
    const other = await page.context().newPage();
    await visit(other, "/ja/analysis");
    await expect(currentMove(other)).toHaveText("25x18");
    await tap(other, "8", "11");
    await expect(currentMove(page)).toHaveText("3. 8-11");
    await expect(button(page, "Undo")).toBeDisabled();
  });

  test("a key acts on the latest move, even if it comes before the controls are redrawn", async ({
    page,
  }) => {
    await visit(page, "/en/analysis");
    await tap(page, "11", "15");
    await expect(currentMove(page)).toHaveText("1. 11-15");
    // The page puts work off by sending itself a message. Now none arrives.
    await page.evaluate(() => (MessagePort.prototype.postMessage = () => {}));
    await tap(page, "23", "19");
    await expectBoard(page, "english", "11-15 23-19");
    await page.keyboard.press("ArrowLeft");
    await expectBoard(page, "english", "11-15");
  });

  test("the keyboard reaches every move of a pasted game", async ({ page }) => {
    await visit(page, "/en/analysis");
    await paste(page, ANNOTATED);
    await expect(tree(page)).toContainText("A quiet start.");
    await expect(page.locator(".player").last()).toContainText("Anna");
    for (const [key, move, line] of [
      ["ArrowRight", "1. 32-28", "32-28"],
      ["ArrowRight", "19-23", "32-28 19-23"],
      ["ArrowDown", "1… 18-23", "32-28 18-23"],
      ["ArrowRight", "2. 33-29", "32-28 18-23 33-29"],
      ["ArrowDown", "2. 38-32 ⩲", "32-28 18-23 38-32"],
      ["ArrowLeft", "1… 18-23", "32-28 18-23"],
      ["ArrowDown", "1… 17-21?!", "32-28 17-21"],
      ["ArrowUp", "1… 18-23", "32-28 18-23"],
      ["ArrowUp", "19-23", "32-28 19-23"],
      ["Shift+ArrowRight", "14x23", "32-28 19-23 28x19 14x23"],
    ] as const) {
      await page.keyboard.press(key);
      await expect(currentMove(page)).toHaveText(move);
      await expectBoard(page, "international", line);
    }
    await tree(page).getByText("17-21").click();
    await expect(page.getByRole("log")).toContainText("1… 17-21InaccuracyAlso here: 19-23, 18-23.");
    await page.reload();
    await expect(currentMove(page)).toHaveText("1… 17-21?!");
  });

  test("opening something else loses no edited analysis", async ({ page }) => {
    await visit(page, "/en/analysis?variant=russian");
    await tap(page, "c3", "d4");
    await button(page, "Details").click();
    await page.getByLabel("Event").fill("Club night");
    const fen = "W:W27,K50:B5,K1";
    await visit(page, `/en/analysis?variant=international&fen=${fen}`);
    await expectBoard(page, "international", "", fen);
    await tap(page, "27", "22");
    await button(page, "Open").click();
    await expectAccessible(page);
    await page.getByRole("button", { name: /^Club night/ }).click();
    await expectBoard(page, "russian", "c3-d4");

    await button(page, "Open").click();
    await page.locator(".recent").getByRole("button", { name: "Delete" }).click();
    await page
      .getByRole("dialog", { name: "Delete this analysis?" })
      .getByText("Delete", { exact: true })
      .click();
    await expect(page.locator(".recent")).toBeHidden();
    await button(page, "Brazilian").click();
    await expect(page.locator(".game-title")).toHaveText("Brazilian");
  });

  test("a half-typed position is still in the Open dialog after a reload", async ({ page }) => {
    await visit(page, "/en/analysis");
    await button(page, "Open").click();
    await page.getByRole("dialog").getByRole("textbox").fill("W:W29:B");
    await page.reload();
    await page.getByRole("dialog").getByRole("textbox").press("End");
    await page.keyboard.type("K4");
    await button(page, "Load").click();
    await expectBoard(page, "english", "", "W:W29:BK4");
    expect(page.url()).not.toContain("open=");
  });

  test("the computer of a saved game has its face, and a person has none", async ({ page }) => {
    await visit(page, "/en/analysis");
    await paste(
      page,
      '[GameType "21"] [White "Computer, level 1"] [Black "Anna, level 2"] 1. 11-15 *',
    );
    await expect(page.locator(".player .face")).toHaveClass(["face face-1"]);
  });

  test("an analysis stored in version 1 opens, and a bad address names its fault", async ({
    page,
  }) => {
    const stored = (...nodes: object[]) => {
      const game = { variant: "english", fen: "B:W21-32:B1-12", firstNumber: 7, tags: [] };
      const tree = { ...game, nodes: [{ id: 0 }, ...nodes] };
      return JSON.stringify({
        v: 1,
        data: { tree, at: 5, bottom: "white", edited: true, updated: 1 },
      });
    };
    await visit(page, "/en/");
    await page.evaluate((entries) => Object.assign(localStorage, entries), {
      "naname.analysis.illegal": stored({ id: 5, parent: 0, move: "1-32" }),
      "naname.analysis.loop": stored({ id: 5, parent: 5, move: "11-15" }),
      "naname.analysis.sound": stored({ id: 5, parent: 0, move: "11-15", comment: "Kept." }),
    });
    await visit(page, "/en/analysis");
    await expect(tree(page)).toHaveText("7. 11-15Kept.");
    for (const [query, cause] of [
      ["saved=illegal", "damaged"],
      ["saved=loop", "damaged"],
      ["saved=elsewhere", "not on this device"],
      ["variant=turkish", "“turkish” is not a value"],
      ["fen=B:W21,21:B1", "lists square 21 twice"],
      ["moves=11-15+11-15", "does not hold a legal game"],
    ] as const) {
      await visit(page, `/en/analysis?${query}`);
      await expect(page.locator(".error-page")).toContainText(cause);
    }
  });

  test("a position is set up on a phone, and played against the computer", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await visit(page, "/en/analysis");
    await button(page, "Set up").click();
    await button(page, "Clear the board").click();
    await tap(page, "22", "2", "30", "30");
    await expect(square(page, "2")).toHaveAccessibleName(/White king/);
    await expect(page.getByText("Each side needs at least one piece.")).toBeVisible();
    await expect(button(page, "Done")).toBeDisabled();
    await button(page, "Black man").click();
    await tap(page, "3", "12", "15");
    await drag(page, "3", "4");
    const off = await centre(page, "15");
    await page.mouse.move(off.x, off.y);
    await page.mouse.down();
    await page.mouse.move(off.x, 5, { steps: 3 });
    await page.mouse.up();
    await page.getByRole("radio", { name: "White" }).check();
    await page.locator("select[name=variant]").selectOption("russian");
    const field = page.getByLabel("Position (FEN)");
    await expect(field).toHaveValue("W:WKd8,c3:Bh8,h6");
    await field.fill("W:WKd8,c4:Bh8,h6");
    await expect(page.getByText("a light square")).toBeVisible();
    await page.reload();
    await expect(field).toHaveValue("W:WKd8,c4:Bh8,h6");
    await expect(button(page, "Done")).toBeDisabled();
    await expectAccessible(page);
    await field.fill("W:WKd8,e3:Bh8,h6");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await button(page, "Done").click();

    await page.reload();
    await expectBoard(page, "russian", "", "W:WKd8,e3:Bh8,h6");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.getByRole("link", { name: "Play on" }).click();
    await page.waitForURL(/\/en\/\?/);
    await ready(page);
    await page.locator("form button[type='submit']").first().click();
    await tap(page, "e3", "d4");
    await expectPlies(page, 2);
  });

  test("a review comes back to the board with its marks, reasons and lines", async ({ page }) => {
    await visit(page, "/en/analysis?variant=brazilian&fen=B:WKg3,Kf2:Bh4,Kb2");
    await tap(page, "b2", "c3");
    await page.getByRole("link", { name: "Review" }).click();
    await expect(page.locator(".review")).toHaveAttribute("data-finished", "true", {
      timeout: 60_000,
    });
    await button(page, "Continue in analysis").click();
    await expect(currentMove(page)).toHaveText("1… b2-c3??");
    await expect(tree(page)).toContainText("This allows a shot: White gives one and takes two.");
    // The better line, and the shot, which was never played.
    await expect(page.locator(".variation")).toHaveCount(2);
    await page.locator(".variation").last().getByText("b2-c3").click();
    await page.keyboard.press("Shift+ArrowRight");
    await expect(page.locator(".engine")).toContainText("Black has no pieces left.");
  });
});

test("the engine shows its lines, arrows and bar, and can be switched off", async ({ page }) => {
  // Three kings against a man: however White moves, White is winning.
  await visit(page, "/en/analysis?variant=english&fen=W:WK30,K31,K32:B1");
  const lines = page.locator(".engine-lines button");
  await expect(lines).toHaveCount(3);
  await expect(lines.first().locator(".score")).toHaveText(/^\+/);
  await expect(page.locator(".arrow-good")).toHaveCount(1);
  await expect(page.getByRole("meter")).toHaveAttribute("aria-valuenow", /^([6-9]\d|100)$/);
  await expectAccessible(page);

  // With Black to move, the figures are still White's.
  await lines.first().click();
  await expect(currentMove(page)).toHaveText(/^1\. 3\d-2\d$/);
  await expect(lines).toHaveCount(2);
  await expect(lines.first()).toHaveText(/^\+\S+ 1-[56]/);

  await page.getByRole("switch", { name: "Engine" }).uncheck();
  await expect(page.locator(".arrow, .evaluation, .engine-lines")).toHaveCount(0);
  await page.keyboard.press("ArrowLeft");
  await expect(currentMove(page)).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole("switch", { name: "Engine" })).not.toBeChecked();
});
